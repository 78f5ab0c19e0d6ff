import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { variantName } from '../../../chess/notation/words';
import { START } from '../../../data/studies/study';
import { colors, familyOf, viewPosition } from '../../../platform/rules';
import { BoardPage } from '../../../ui/BoardPage';
import { Choice } from '../../../ui/Choice';
import { t } from '../../../ui/i18n';
import { Icon, IconButton } from '../../../ui/Icon';
import { paths, replaceAddress, route } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { Sheet } from '../../../ui/Sheet';
import { useKept, useKeptState } from '../../../ui/useKept';
import { draftAt, startDraft } from './address';
import { keepPosition } from './analyse';
import { changed, withPiece, type Change, type Draft } from './draft';
import { EditableBoard } from './EditableBoard';
import './editor.css';
import { FenForm } from './FenForm';
import { Palette, type Tool } from './Palette';
import { PlayOnSheet } from './PlayOnSheet';
import { RulesSheet } from './RulesSheet';
import { problemSentence, text } from './text';
import { Verdict } from './Verdict';

function show({ variant, fen }: Draft): void {
  replaceAddress(paths.edit(variant, fen));
}

interface MenuProps {
  draft: Draft;
  fen: string;
  onFlip: () => void;
  onClose: () => void;
}

function Menu({ draft, fen, onFlip, onClose }: MenuProps): JSX.Element {
  const load = (next: Draft): void => {
    show(next);
    onClose();
  };
  return (
    <Sheet title={t('game.menu')} onClose={onClose}>
      <div class="rows card">
        <RowButton
          icon="bin"
          label={text('clear')}
          onClick={() => load(changed({ ...draft, moveNumber: 1 }, { pieces: [] }))}
        />
        <RowButton icon="board" label={text('start')} onClick={() => load(startDraft(draft.variant))} />
        <RowButton icon="flip" label={t('game.flip')} onClick={onFlip} />
      </div>
      <FenForm variant={draft.variant} fen={fen} onLoad={load} />
    </Sheet>
  );
}

export function EditorScreen(): JSX.Element {
  const [tool, setTool] = useKeptState<Tool>('tool', 'move');
  const [isFlipped, setFlipped] = useKeptState('flipped', false);
  const [sheet, setSheet] = useState<'menu' | 'rules' | 'play'>();
  const sent = useKept('sent', () => new Map<string, string>());
  const orientation = isFlipped ? 'black' : 'white';
  const close = (): void => setSheet(undefined);

  const { draft, fault = draft.problem && problemSentence(draft.problem) } = draftAt(route.value);
  const { variant } = draft;
  const change = (change: Change): void => show(changed(draft, change));
  const position = fault ? undefined : viewPosition({ variant, fen: draft.fen, actions: [] });
  // Unlike the draft's, this has the count that starts by itself.
  const fen = position?.fen ?? draft.fen;
  const analyse = (): void => location.assign(paths.analysis(keepPosition(variant, fen, sent), START, orientation));
  const flip = (): void => {
    setFlipped(!isFlipped);
    close();
  };

  return (
    <BoardPage
      title={text('title')}
      subtitle={variantName(variant)}
      back={paths.learn}
      corner={<IconButton icon="more" label={t('game.menu')} onClick={() => setSheet('menu')} />}
      board={
        <EditableBoard draft={draft} orientation={orientation} tool={tool} onChange={(pieces) => change({ pieces })} />
      }
    >
      <div class="editor">
        <Palette
          family={familyOf(variant)}
          tool={tool}
          onChoose={setTool}
          onDrop={(kind, square) => change({ pieces: withPiece(draft.pieces, kind, square) })}
        />
        <div class="turn">
          <Choice
            label={text('turn')}
            value={draft.turn}
            options={colors.map((value) => ({ value, label: t('status.toMove', { color: t(`color.${value}`) }) }))}
            onChange={(turn) => change({ turn })}
          />
          <button class="button" onClick={() => setSheet('rules')}>
            <Icon name="sliders" />
            {t('start.rules')}
          </button>
        </div>
        <div class={`foot ${position?.outcome ? 'over' : ''}`}>
          <Verdict fault={fault} position={position} tool={tool} />
          {position && (
            <div class="buttons">
              <button class="button" onClick={analyse}>
                {text('analyse')}
              </button>
              {!position.outcome && (
                <button class="button primary" onClick={() => setSheet('play')}>
                  {text('playOn')}
                </button>
              )}
            </div>
          )}
        </div>
      </div>
      {sheet === 'menu' && <Menu draft={draft} fen={fen} onFlip={flip} onClose={close} />}
      {sheet === 'rules' && <RulesSheet draft={draft} onChange={change} onClose={close} />}
      {sheet === 'play' && position && <PlayOnSheet variant={variant} fen={fen} onClose={close} />}
    </BoardPage>
  );
}
