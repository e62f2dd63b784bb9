import { randomLcg, randomLogNormal } from 'd3-random';
import Papa from 'papaparse';

export const HEADER = [
  'Summary',
  'Issue key',
  'Issue id',
  'Issue Type',
  'Status',
  'Project name',
  'Priority',
  'Resolution',
  'Assignee',
  'Created',
  'Resolved',
  'Component/s',
  'Description',
  'Original Estimate',
  'Time Spent',
];

/**
 * A Jira export in invented words, a few of them common and most rare.
 * Every row is a finished task, and each seed has its own projects.
 */
export function jiraExport(rows: number, seed = 7) {
  const random = randomLcg(seed);
  const pick = (count) => Math.floor(random() * count);
  const words = (count) =>
    Array.from({ length: count }, () => (Math.floor(20_000 ** random()) * 7919).toString(36)).join(' ');
  const seconds = () => Math.ceil(randomLogNormal.source(random)(2.5, 1)()) * 900;
  const date = () =>
    `${1 + pick(28)}/${['Jan', 'Apr', 'Sep'][pick(3)]}/${18 + pick(8)} ${1 + pick(11)}:${10 + pick(50)} PM`;
  const data = Array.from({ length: rows }, (_, id) => [
    words(6),
    `P${seed}X${id % 40}-${id}`,
    seed * 1e6 + id,
    'Task',
    'Done',
    `Project ${seed}.${id % 40}`,
    'Major',
    'Fixed',
    `user${pick(20)}`,
    date(),
    date(),
    words(1),
    `${words(10)},\n${words(10)}`,
    seconds(),
    seconds(),
  ]);
  return Papa.unparse([HEADER, ...data]);
}
