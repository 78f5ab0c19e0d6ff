import type { JSX } from 'preact';

/** Line drawings on a 24 × 24 grid. */
const drawings = {
  back: 'M20 12H5m6-7-7 7 7 7',
  book: 'M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13',
  board: 'M4 4h16v16H4zm5.3 0v16m5.4-16v16M4 9.3h16M4 14.7h16',
  bulb: 'M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z',
  chart: 'M4 4v16h16M7 14l4-5 3.5 4L20 6',
  chip: 'M6 7h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2zm6 0V3.5M9 12v1.5m6-1.5v1.5',
  close: 'M6 6l12 12M18 6 6 18',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3.5c0 4 1.5 5.5 4 6M17 6h3.5c0 4-1.5 5.5-4 6M12 15v5m-4 0h8',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c0-7 14-7 14 0',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5',
  drag: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
  devices: 'M4 4h7v13H4zm10 3h7v13h-7zM7 14.5h1m9 3h1',
  download: 'M12 3.5V15m-4.5-4.5L12 15l4.5-4.5M4.5 16v4.5h15V16',
  equal: 'M5 9h14M5 15h14',
  first: 'M6 6v12M18 6l-7 6 7 6',
  file: 'M6 3.5h8l4.5 4.5v12.5H6zm7.5 0v5h5',
  flag: 'M6 21V4c4-2 7 3 13 0v9c-6 3-9-2-13 0',
  flip: 'M8 20V5M4 9l4-4 4 4m4-5v15m-4-4 4 4 4-4',
  history: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2',
  key: 'M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm3.2 1.3L20 3.5m-3.5 3.5 3 3',
  keyboard: 'M3 7h18v11H3zm4 4h.1m3.3 0h.1m3.3 0h.1m3.2 0h.1M8 14.5h8',
  last: 'M18 6v12M6 6l7 6-7 6',
  lens: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm4.7 11.2L20 20',
  more: 'M4 7h16M4 12h16M4 17h16',
  next: 'm9 6 7 6-7 6',
  note: 'M4 5h16v11H11l-4 4v-4H4zm4 4h8m-8 3.5h5',
  pencil: 'm4 20 1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7 17 10.5',
  people: 'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19c0-6 12-6 12 0m0-13.8a3 3 0 0 1 0 5.6m3 4c2 .7 3 2 3 4.2',
  plus: 'M12 5v14M5 12h14',
  previous: 'm15 6-7 6 7 6',
  again: 'M19 8a8 8 0 1 0 1 5M20 3.5V8.5h-5',
  dots: 'M12 5.5v.6m0 5.6v.6m0 5.6v.6',
  pause: 'M9 6v12m6-12v12',
  printer: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6.5H7z',
  redo: 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3',
  screen: 'M3 4.5h18M5 4.5V16h14V4.5M12 16v2m-3 3 3-3 3 3',
  share: 'M12 15V3.5m-4 4 4-4 4 4M8 11H5v9.5h14V11h-3',
  shield: 'M12 3l7.5 3v5.5c0 4.5-3 7.5-7.5 9.5-4.5-2-7.5-5-7.5-9.5V6z',
  sliders: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM10 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  star: 'm12 3.5 2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z',
  target: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zm0 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z',
  tick: 'm5 12.5 4.5 4.5L19 7',
  timer: 'M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zm0 0V3M9.5 3h5M12 13.5l3-3',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
};

export type IconName = keyof typeof drawings;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={drawings[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  /** For a button that switches something on and off. */
  pressed?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
