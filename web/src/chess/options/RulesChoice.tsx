import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { choices, choose } from '../../data/choices';
import { familyOf, mainVariants, moreVariants } from '../../platform/rules';
import type { Variant } from '../../platform/rules/types';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import './options.css';

export function RulesChoice(): JSX.Element {
  const { family } = choices.value;
  const variant = choices.value[family];
  const [wantsMore, setWantsMore] = useState(false);
  const showsMore = wantsMore || moreVariants.includes(variant);

  const row = (label: string, variants: readonly Variant[]): JSX.Element => (
    <Choice
      label={label}
      value={variant}
      options={variants.map((value) => ({ value, label: t(`rules.${value}`) }))}
      onChange={(chosen) => choose({ family: familyOf(chosen), [familyOf(chosen)]: chosen })}
    />
  );
  return (
    <div class="rules">
      <div>
        {row(t('start.rules'), mainVariants[family])}
        {!showsMore && (
          <button class="link" onClick={() => setWantsMore(true)}>
            {t('start.moreRules')}
          </button>
        )}
      </div>
      {showsMore && row(t('start.moreRules'), moreVariants)}
      <p class="fine" aria-live="polite">
        {t(`rules.${variant}.about`)}
      </p>
    </div>
  );
}
