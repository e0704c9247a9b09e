import { useLocation, useNavigate } from 'react-router-dom';
import { readAddress, writeAddress, type Address } from './address';

type Go = (change: Partial<Address>, options?: { replace: boolean }) => void;
type LinkTo = (change: Partial<Address>) => { search: string };

export function useAddress(): [Address, Go, LinkTo] {
  const navigate = useNavigate();
  const address = readAddress(new URLSearchParams(useLocation().search));
  const linkTo: LinkTo = (change) => ({ search: writeAddress(address, change) });
  return [address, (change, options) => void navigate(linkTo(change), options), linkTo];
}
