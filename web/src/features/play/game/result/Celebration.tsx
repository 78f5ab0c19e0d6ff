import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../../chess/board/sound';

const PETALS = 28;
/** In milliseconds, as the stars light up in the styles. */
const STAR_GAP = 280;

/** Lotus petals fall once, and each star chimes. With reduced motion the styles show no petals. */
export function Celebration({ stars }: { stars: number }): JSX.Element {
  useEffect(() => {
    const chimes = Array.from({ length: stars }, (_, star) => setTimeout(() => playSound('star'), star * STAR_GAP));
    return () => chimes.forEach(clearTimeout);
  }, [stars]);
  return (
    <div class="petals" aria-hidden="true">
      {Array.from({ length: PETALS }, (_, petal) => (
        <span key={petal} style={{ left: `${(petal * 37) % 100}%`, animationDelay: `${(petal * 173) % 900}ms` }} />
      ))}
    </div>
  );
}
