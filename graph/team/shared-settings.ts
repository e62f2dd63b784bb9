import { isDeepStrictEqual } from 'node:util';
import { withCard } from '../domain/pricing/currency.ts';
import { rateCardSchema } from '../domain/pricing/pricing.ts';
import { firmSizeSchema } from '../domain/hours/firm-size.ts';
import type { Settings } from '../domain/settings/settings.ts';
import { DEFAULT_CARD_KEY, NAMED_CARD_PREFIX, type Kind, type Values } from '../domain/team/changes.ts';
import { decide, winnersOf } from '../history/ledger/decisions.ts';
import type { Database } from '../storage/database.ts';
import { readRecords, writeRecord, type LibraryKind } from '../storage/library-store.ts';
import { readSettings } from '../storage/settings-store.ts';

// A few records live in the settings or the library, and enter the ledger when they are shared. Called inside `transact`.

type Records = Map<string, unknown>;

interface Shared {
  read(db: Database): Records;
  write(db: Database, records: Records): void;
}

/** `write` gives a patch for each section that holds them. */
function inSettings({
  read,
  write,
}: {
  read: (settings: Settings) => Records;
  write: (records: Records, settings: Settings) => Partial<Record<keyof Settings, object>>;
}): Shared {
  return {
    read: (db) => read(readSettings(db)),
    write(db, records) {
      const patch = db.prepare(
        'INSERT INTO settings VALUES (?, ?) ON CONFLICT DO UPDATE SET value = json_patch(value, excluded.value)',
      );
      for (const [section, value] of Object.entries(write(records, readSettings(db))))
        patch.run(section, JSON.stringify(value));
    },
  };
}

function inLibrary<K extends LibraryKind>(kind: K): Shared {
  return {
    read: (db) => readRecords(db, kind),
    write(db, records) {
      for (const key of new Set([...records.keys(), ...readRecords(db, kind).keys()]))
        writeRecord(db, kind, key, (records.get(key) as Values[K] | undefined) ?? null);
    },
  };
}

const UNSET_CARD = rateCardSchema.parse({});
const cardsSchema = rateCardSchema.array();

const SHARED: Partial<Record<Kind, Shared>> = {
  block: inLibrary('block'),
  wordTemplate: inLibrary('wordTemplate'),
  rateCard: inSettings({
    read({ firm, pricing }) {
      const cards: Records = new Map();
      const usual = rateCardSchema.parse(pricing);
      if (!isDeepStrictEqual(usual, UNSET_CARD)) cards.set(DEFAULT_CARD_KEY, [usual]);
      for (const [name, named] of Map.groupBy(firm.rateCards, (card) => card.name))
        cards.set(NAMED_CARD_PREFIX + name, cardsSchema.parse(named));
      return cards;
    },
    write(cards, { pricing }) {
      const [usual = UNSET_CARD] = cardsSchema.parse(cards.get(DEFAULT_CARD_KEY) ?? []);
      const rateCards = [...cards]
        .filter(([key]) => key !== DEFAULT_CARD_KEY)
        .flatMap(([key, named]) =>
          cardsSchema.parse(named).map((card) => ({ ...card, name: key.slice(NAMED_CARD_PREFIX.length) })),
        );
      return { pricing: withCard(pricing, usual), firm: { rateCards } };
    },
  }),
  referenceSize: inSettings({
    read: ({ firm }) => new Map(firm.referenceSizes.map((size) => [size.name, size])),
    write: (sizes) => ({ firm: { referenceSizes: firmSizeSchema.array().parse([...sizes.values()]) } }),
  }),
};

function recorded(db: Database, kind: Kind): Records {
  return new Map(winnersOf(db, kind).flatMap(({ key, value }) => (value ? [[key, value]] : [])));
}

/** Records what has changed in the settings, among these kinds. */
export function recordSettings(db: Database, kinds: Iterable<Kind>): void {
  for (const kind of new Set(kinds)) {
    const now = SHARED[kind]?.read(db);
    if (!now) continue;
    const before = recorded(db, kind);
    for (const key of new Set([...now.keys(), ...before.keys()]))
      if (!isDeepStrictEqual(now.get(key), before.get(key))) decide(db, kind, key, now.get(key) ?? null);
  }
}

export function applySettings(db: Database, kinds: Iterable<Kind>): void {
  for (const kind of new Set(kinds)) SHARED[kind]?.write(db, recorded(db, kind));
}
