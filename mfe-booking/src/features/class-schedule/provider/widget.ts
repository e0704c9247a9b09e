import type { RefObject } from 'react';
import { useText } from '../../../text';
import { useFrame } from './use-frame';
import { useWidget, type Status } from './use-widget';

interface Props {
  host: string;
  container: RefObject<HTMLElement | null>;
  onStatus: (status: Status) => void;
}

/** Draws nothing itself: the provider's script fills `container`. */
export default function Widget({ host, container, onStatus }: Props) {
  useWidget(host, container, onStatus);
  useFrame(container, useText()('provider.frame'));
  return null;
}
