interface Declaration {
  prop: string;
  value: string;
  cloneBefore(change: { prop: string }): unknown;
}

const sides: Partial<Record<string, [string, string]>> = {
  'border-inline': ['border-left', 'border-right'],
  'border-block': ['border-top', 'border-bottom'],
};

/** A PostCSS plugin for what Vite itself does not rewrite for the oldest browsers. */
export const olderStyles = {
  postcssPlugin: 'older-styles',
  Declaration(declaration: Declaration): void {
    const { prop, value } = declaration;
    // They know `start` and `end` only in a grid, and `flex-start` and `flex-end` everywhere.
    if (/^(align-|justify-content)/.test(prop) && /^(start|end)$/.test(value)) declaration.value = `flex-${value}`;
    const [first, second] = sides[prop] ?? [];
    if (!first || !second) return;
    declaration.cloneBefore({ prop: first });
    declaration.prop = second;
  },
};
