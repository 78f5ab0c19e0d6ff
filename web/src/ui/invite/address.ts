import { useEffect, useState } from 'preact/hooks';
import { request } from '../../platform/api/request';

const isOwnComputer = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** The app's address as other devices reach it, to which one of `paths` is added. To them `localhost` means nothing. */
export function useSharing(): { address: string; isReachable: boolean } {
  const [share, setShare] = useState({ address: location.origin + location.pathname, isReachable: true });
  useEffect(() => {
    if (!isOwnComputer) return;
    void request<{ address?: string | null }>('GET', 'live/address').then((answer) => {
      if (!answer.ok) return;
      const { address } = answer.value;
      setShare((own) => (address ? { ...own, address: new URL(address).href } : { ...own, isReachable: false }));
    });
  }, []);
  return share;
}
