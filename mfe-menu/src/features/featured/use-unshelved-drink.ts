import { useServices } from '@pulso/shared';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { drinkAt } from '../../drink/anchors';

const slugHash = /^#[a-z0-9-]+$/;

/** A shared link keeps working after its drink leaves the shelf, though the page comes with the shelf's drinks only. */
export function useUnshelvedDrink(): void {
  const { content, completeContent } = useServices();
  const { hash } = useLocation();
  const isUnknown = slugHash.test(hash) && !drinkAt(hash, content.drinks);
  useEffect(() => {
    // Offline, the page stays as it is.
    if (isUnknown && !document.getElementById(hash.slice(1))) completeContent?.().catch(() => {});
  }, [hash, isUnknown, completeContent]);
}
