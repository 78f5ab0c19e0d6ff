/** What kind of browser this is, where no test of a feature can tell. */

export function isIos(): boolean {
  // An iPad poses as a Mac.
  return (
    /iPhone|iPad|iPod/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
  );
}

/** Whether it was opened from the home screen. */
export function isInstalled(): boolean {
  return (
    ('standalone' in navigator && navigator.standalone === true) || matchMedia('(display-mode: standalone)').matches
  );
}

/** Whether it is inside another app, such as Facebook, Messenger, Telegram or LINE. */
export function isInApp(): boolean {
  const agent = navigator.userAgent;
  if (/FBA[NV]|FB_IAB|Messenger|Instagram|\bLine\/|Telegram|musical_ly|Zalo/.test(agent)) return true;
  if ('TelegramWebview' in window || 'TelegramWebviewProxy' in window) return true;
  // Some makers' own browsers are built on Android's WebView too.
  if (agent.includes('; wv)')) return !agent.includes('Browser/');
  return /iPhone|iPad/.test(agent) && !agent.includes('Safari') && !isInstalled();
}

/** A link that asks the app around this page to open an address in the phone's own browser. */
export function inOwnBrowser(address: string): string {
  const url = new URL(address);
  if (/\bLine\//.test(navigator.userAgent)) {
    url.search = 'openExternalBrowser=1';
    return url.href;
  }
  if (isIos()) return `x-safari-${address}`;
  // Android reads the intent from the last `#`, so the address keeps its own.
  return `intent:${address.slice(url.protocol.length)}#Intent;scheme=${url.protocol.slice(0, -1)};end`;
}
