import { UserError } from '../domain/errors.ts';
import { DEFAULT_CARD_KEY, NAMED_CARD_PREFIX, taskKeyOf, type Kind } from '../domain/team/changes.ts';
import type { Conflict } from '../domain/team/status.ts';
import { localised } from '../domain/text/say.ts';
import { decide, meaningOf, versionsOf } from '../history/ledger/decisions.ts';
import { applyEdits, keyResolver } from '../history/ledger/edits.ts';
import { rebuild } from '../history/ledger/rebuild.ts';
import { readHeaders } from '../history/ledger/source-store.ts';
import { originalReader, readEdits } from '../history/task-store.ts';
import { transact } from '../storage/database.ts';
import { sharedKinds, type Member } from './member.ts';
import { applySettings, recordSettings } from './shared-settings.ts';

export interface Choice {
  kind: Kind;
  key: string;
  /** Left out, it is the side that is in use. */
  id?: string;
}

function contested(member: Member): Choice[] {
  return member.db
    .prepare<[], Choice>(
      `SELECT DISTINCT kind, key FROM decisions WHERE state = 'rival' AND ${sharedKinds(member)} ORDER BY 1, 2`,
    )
    .all();
}

export function listConflicts(member: Member, limit: number): Conflict[] {
  const { db } = member;
  const [resolve, originalOf] = [keyResolver(db), originalReader(db, readEdits(db))];
  const subjectOf = ({ kind, key }: Choice): string => {
    const task = taskKeyOf({ kind, key });
    if (task !== undefined) return originalOf(resolve(task))?.title ?? task;
    if (kind === 'withdrawal')
      return readHeaders(db)
        .flatMap(({ importId, name }) => (importId === key ? name : []))
        .join(', ');
    if (kind === 'rateCard') return key === DEFAULT_CARD_KEY ? '' : key.slice(NAMED_CARD_PREFIX.length);
    return kind === 'block' || kind === 'wordTemplate' ? '' : key;
  };
  return contested(member)
    .slice(0, limit)
    .map(({ kind, key }) => {
      const sides = versionsOf(db, kind, key)
        .filter(
          (version, at, all) => all.findIndex((other) => meaningOf(other) === meaningOf(version)) === at,
        )
        .map(({ id, author, writtenAt, value }) => ({
          id,
          author: author || member.author,
          writtenAt,
          value,
        }));
      return { kind, key, subject: subjectOf({ kind, key }), sides } as Conflict;
    });
}

/** Ends conflicts for everyone, each by a change that replaces all its sides. With no choice, ends them all. */
export function settle(member: Member, choice?: Choice): Promise<void> {
  const { db } = member;
  return transact(db, () => {
    const choices = choice ? [choice] : contested(member);
    const kinds = new Set(choices.map(({ kind }) => kind));
    recordSettings(db, kinds);
    for (const { kind, key, id } of choices) {
      const chosen = versionsOf(db, kind, key).find((version) => id === undefined || version.id === id);
      if (!chosen) throw new UserError(localised('team.changedAgain'));
      decide(db, kind, key, chosen.value);
    }
    applySettings(db, kinds);
    if (kinds.has('withdrawal')) rebuild(db);
    else applyEdits(db);
  });
}
