import { sum } from 'd3-array';
import type { PastTask } from '../../graph/domain/history/past-task.ts';
import type { Cli } from './context.ts';
import { twoDecimals } from './output/decimals.ts';

const TASKS_PER_CALL = 1000;

export function taskJson(task: Omit<PastTask, 'key' | 'description' | 'started'>): object {
  const { project, module, title, hours, estimate, completed, parent, epic, kind } = task;
  return {
    project,
    module,
    title,
    hours: twoDecimals(hours),
    estimate: estimate && twoDecimals(estimate),
    completed,
    parent,
    epic,
    kind,
  };
}

export function addHistory(cli: Cli): void {
  cli
    .command('history', 'list the tasks of the history, newest first')
    .option('--csv <out>', 'also write them to a CSV file')
    .action(async ({ csv }: { csv?: string }) => {
      const { call, files } = cli.app();
      if (csv !== undefined) await call('history.export', { target: files.grant(csv, 'write') });
      const { ids } = await call('history.find', {});
      let hours = 0;
      for (let start = 0; start < ids.length; start += TASKS_PER_CALL) {
        const tasks = await call('history.tasks', { ids: [...ids.subarray(start, start + TASKS_PER_CALL)] });
        hours += sum(tasks, (task) => task.hours);
        for (const task of tasks) await cli.print(taskJson(task), () => taskLine(task));
      }
      cli.note(`${ids.length} tasks, ${twoDecimals(hours)} h`);
    });
}

function taskLine({ completed, hours, project, module, title }: PastTask): string {
  const name = [project, module, title].filter(Boolean).join(' › ');
  return `${(completed ?? '').padEnd(10)}  ${hours.toFixed(2).padStart(8)} h  ${name}`;
}
