import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** A QR code as wide as its parent. It is dark on white in both themes, as cameras and printers need. */
export function Qr({ text, label }: { text: string; label: string }): JSX.Element {
  const [size, path] = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: 4 });
    return [size, data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('')];
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
