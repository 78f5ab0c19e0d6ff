/** The build rewrites these for the oldest browsers. */
const lowered = [
  'properties.inset',
  ...['margin', 'padding', 'border'].flatMap((box) => [`properties.${box}-inline`, `properties.${box}-block`]),
  ...['align-items', 'align-self', 'align-content', 'justify-content'].map(
    (name) => `properties.${name}.flex_context.start_end`,
  ),
  'selectors.is',
  'selectors.nesting',
  'selectors.not.selector_list',
];
/** A browser that lacks these loses only polish. */
const harmless = [
  'at-rules.page',
  'at-rules.page.size',
  'properties.-webkit-tap-highlight-color',
  'properties.accent-color',
  'properties.align-content.flex_context.safe_unsafe',
  'properties.color-scheme',
  'properties.overscroll-behavior',
  'properties.print-color-adjust',
  'properties.resize',
  'properties.scrollbar-width',
  'properties.text-size-adjust',
  'properties.text-underline-offset',
  'properties.text-wrap',
  'selectors.-moz-progress-bar',
  'selectors.-webkit-progress-bar',
  'selectors.-webkit-progress-value',
  'selectors.backdrop',
  'selectors.focus-visible',
];

export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [true, { allow: { features: [...lowered, ...harmless], partialImplementation: true } }],
    // The plugin looks at no units or functions, and at few values.
    'declaration-property-value-disallowed-list': {
      '/^(inset|(margin|padding)-(inline|block))$/': ['/(var|env)\\(/'],
      overflow: ['clip'],
      '/^grid/': ['/subgrid/'],
    },
    'unit-disallowed-list': [['/^[dls]v/', '/^cq/', 'lh', 'rlh']],
    'function-disallowed-list': ['color-mix', 'light-dark', 'round', 'mod'],
  },
};
