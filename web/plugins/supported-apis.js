/** An ESLint rule: every built-in that the code uses must be in the oldest browsers of the browserslist, by MDN's data. */
import browserslist from 'browserslist';
import { createRequire } from 'node:module';
import ts from 'typescript';

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** MDN's names for each browser of the list. */
const names = {
  chrome: ['chrome', 'chrome_android', 'webview_android'],
  firefox: ['firefox'],
  safari: ['safari'],
  ios_saf: ['safari_ios'],
};
const oldest = new Map();
for (const [browser, version] of browserslist(undefined, { path: import.meta.dirname }).map((one) => one.split(' '))) {
  for (const name of names[browser]) oldest.set(name, Math.min(parseFloat(version), oldest.get(name) ?? Infinity));
}

function lacking({ support }) {
  const has = (version, { version_added: added, version_removed: removed, flags, prefix, alternative_name: other }) =>
    parseFloat(String(added).replace('≤', '')) <= version &&
    !(parseFloat(removed) <= version || flags || prefix || other);
  return [...oldest].filter(([name, version]) => ![support[name]].flat().some((entry) => has(version, entry)));
}

/** MDN lists a member under the interface that has it, which may be an ancestor. */
function ownersOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  const own = type.symbol?.name.replace(/^Readonly|Constructor$/g, '');
  return [own, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(ownersOf)];
}

function entryOf(owner, name) {
  const parent = javascript.builtins[owner] ?? api[owner] ?? javascript.builtins.Intl[owner];
  return (parent?.[name] ?? parent?.[`${name}_static`])?.__compat;
}

export default {
  meta: { schema: [{ type: 'array', items: { type: 'string' } }] },
  /** The option lists what is provided where it is missing. A file may also use what it tests for with `'name' in`. */
  create({ options: [provided], sourceCode, report }) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (node) =>
      getSymbolAtLocation(node)?.declarations?.some((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
    const check = (node, entry) => {
      if (!entry || provided.includes(node.name) || sourceCode.text.includes(`'${node.name}' in `)) return;
      const browsers = lacking(entry).map((browser) => browser.join(' '));
      if (browsers.length > 0) report({ node, message: `${node.name} is missing in ${browsers.join(', ')}.` });
    };
    return {
      'MemberExpression[computed=false]'({ object, property }) {
        if (!isBuiltIn(property)) return;
        const type = checker.getApparentType(checker.getNonNullableType(getTypeAtLocation(object)));
        const owners = [object.name, ...(type.flags & ts.TypeFlags.Any ? [] : ownersOf(type))];
        check(property, owners.map((owner) => entryOf(owner, property.name)).find(Boolean));
      },
      ':matches(CallExpression, NewExpression) > Identifier.callee, MemberExpression > Identifier.object, BinaryExpression > Identifier.right'(
        node,
      ) {
        const entry = (javascript.builtins[node.name] ?? api[node.name] ?? api.Window[node.name])?.__compat;
        if (entry && isBuiltIn(node)) check(node, entry);
      },
      'Literal[regex]'(node) {
        if (/\(\?<[=!]/.test(node.regex.pattern) || /[dv]/.test(node.regex.flags))
          report({ node, message: 'The oldest browsers have no lookbehind, and no flag d or v.' });
      },
    };
  },
};
