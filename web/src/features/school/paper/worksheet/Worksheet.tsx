import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MiniBoard } from '../../../../chess/board/MiniBoard';
import type { Puzzle } from '../../../../chess/puzzles/puzzles';
import { themeName, themes, type Theme } from '../../../../chess/puzzles/themes';
import { choices } from '../../../../data/choices';
import { studiesOf } from '../../../../data/studies/store';
import { mainVariants } from '../../../../platform/rules';
import { Alert } from '../../../../ui/Alert';
import { t } from '../../../../ui/i18n';
import { Icon, IconButton } from '../../../../ui/Icon';
import { useSharing } from '../../../../ui/invite/address';
import { Unreachable } from '../../../../ui/invite/Unreachable';
import { paths, useAddress } from '../../../../ui/route';
import { Switch } from '../../../../ui/Switch';
import { useKept } from '../../../../ui/useKept';
import { Select, TextField } from '../../fields';
import { PaperPage } from '../PaperPage';
import { text } from '../text';
import { levels, MOST_TASKS, TASKS_A_PAGE, WorksheetController } from './controller';
import { AnswerLeaf, TaskLeaf } from './Leaves';
import { PositionSheet } from './PositionSheet';
import type { Task } from './tasks';

function ChosenTasks({ controller }: { controller: WorksheetController }): JSX.Element {
  const tasks = controller.tasks.value;
  return (
    <details class="card folded">
      <summary class="row">
        <span class="grow">{text('chosen', { count: tasks.length })}</span>
        <Icon name="next" />
      </summary>
      <ol class="chosen-tasks">
        {tasks.map((task, at) => (
          <li key={at} class="card">
            <MiniBoard family={task.family} pieces={task.position.pieces} orientation={task.position.turn} />
            <div>
              <strong class="grow">{at + 1}</strong>
              {task.puzzle && (
                <IconButton
                  icon="again"
                  label={text('swap', { number: at + 1 })}
                  onClick={() => controller.swap(task)}
                />
              )}
              <IconButton
                icon="bin"
                label={text('remove', { number: at + 1 })}
                onClick={() => controller.remove(task)}
              />
            </div>
          </li>
        ))}
      </ol>
    </details>
  );
}

function Chooser({ controller }: { controller: WorksheetController }): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  const trouble = controller.trouble.value;
  return (
    <>
      <div class="side-by-side">
        <Select<Theme | undefined>
          label={text('theme')}
          value={controller.theme.value}
          options={[[undefined, text('theme.any')], ...themes.map((theme) => [theme, themeName(theme)] as const)]}
          onChange={(theme) => controller.choose({ theme })}
        />
        <Select
          label={text('level')}
          value={controller.level.value}
          options={levels.map((level) => [level, text(`level.${level}`)])}
          onChange={(level) => controller.choose({ level })}
        />
      </div>
      <div class="buttons wrapping">
        <button class="button" onClick={() => controller.renew()}>
          {text('draw')}
        </button>
        <button class="button" onClick={() => controller.addPuzzles()}>
          {text('add.puzzles', { count: TASKS_A_PAGE })}
        </button>
        <button class="button" onClick={() => setPicking(true)}>
          {text('add.position')}
        </button>
      </div>
      <Alert>{trouble && text(trouble, { most: MOST_TASKS })}</Alert>
      <ChosenTasks controller={controller} />
      {isPicking && <PositionSheet controller={controller} onClose={() => setPicking(false)} />}
    </>
  );
}

function usualTitle(tasks: Task[], theme: Theme | undefined): string {
  const isOfTheme = theme && tasks.every(({ puzzle }) => puzzle?.themes.includes(theme));
  return `${t(`family.${tasks[0]?.family ?? choices.value.family}`)} · ${isOfTheme ? themeName(theme) : text('worksheet')}`;
}

interface Props {
  puzzles: readonly Puzzle[];
  theme: string;
  keys: string;
}

export function Worksheet({ puzzles, theme, keys }: Props): JSX.Element {
  const controller = useKept('worksheet', () => {
    const [variant] = mainVariants[choices.value.family];
    return new WorksheetController(
      { puzzles, variant, studyWith: (id) => studiesOf().items.value.get(id)?.study },
      theme,
      keys,
    );
  });
  const [typed, setTyped] = useState<string>();
  const [withAnswers, setWithAnswers] = useState(true);
  const { address, isReachable } = useSharing();
  useAddress(controller.address);
  const tasks = controller.tasks.value;
  const title = typed ?? usualTitle(tasks, controller.theme.value);
  const firsts = [...tasks.keys()].filter((at) => at % TASKS_A_PAGE === 0);
  const hasAnswers = withAnswers && tasks.length > 0;
  return (
    <PaperPage
      title={text('worksheet')}
      back={paths.paper}
      pages={firsts.length + Number(hasAnswers)}
      controls={
        <>
          {!isReachable && <Unreachable />}
          <Chooser controller={controller} />
          <TextField label={text('worksheet.title')} value={title} onChange={setTyped} />
          <div class="card">
            <Switch label={text('withAnswers')} on={withAnswers} onChange={setWithAnswers} />
          </div>
        </>
      }
    >
      {firsts.map((at) => (
        <TaskLeaf key={at} title={title} tasks={tasks.slice(at, at + TASKS_A_PAGE)} first={at + 1} address={address} />
      ))}
      {hasAnswers && <AnswerLeaf title={title} tasks={tasks} />}
    </PaperPage>
  );
}
