import { useEffect, useState } from 'preact/hooks';
import { request } from '../server/request';

const isOwnComputer = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** The app's address as other devices reach it, to which one of `paths` is added. To them `localhost` means nothing. */
export function useShareAddress(): string {
  const [address, setAddress] = useState(location.origin + location.pathname);
  useEffect(() => {
    if (!isOwnComputer) return;
    void request<{ address?: string | null }>('GET', 'live/address').then((answer) => {
      if (answer.ok && answer.value.address) setAddress(new URL(answer.value.address).href);
    });
  }, []);
  return address;
}
