import type { SourceHeader } from '../../domain/history/source.ts';
import { isTracked, titleOf, type Claim, type Work } from './work.ts';

interface Project {
  /** The first that spoke of it. */
  source: SourceHeader;
  works: Set<Work>;
}

/** The work that the sources so far speak of, by all that a later source may know it by. */
export class WorkIndex {
  readonly works: Work[] = [];
  /** With every other key that a statement gave it. */
  readonly byKey = new Map<string, Work>();
  readonly #claims: Claim[] = [];

  readonly #byId = this.#lazily<Work[]>((index, claim, work) => {
    if (!isTracked(claim)) return;
    list(index, claim.id?.toUpperCase(), claim, work);
    list(index, claim.statement.alias?.toUpperCase(), claim, work);
  });

  readonly #byTitle = this.#lazily<Work[]>((index, claim, work) => list(index, titleOf(claim), claim, work));

  readonly #projects = this.#lazily<Project>((index, { group }, work) => {
    const project = index.get(group.project);
    if (project) project.works.add(work);
    else index.set(group.project, { source: group.source, works: new Set([work]) });
  });

  /** With no `claim.work`, as new work. */
  add(claim: Claim): void {
    const { key } = claim.statement;
    if (claim.work) {
      claim.work.claims.push(claim);
      if (!this.byKey.has(key)) this.byKey.set(key, claim.work);
    } else {
      let free = key;
      while (this.byKey.has(free)) free += `|${claim.group.source.id.slice(0, 8)}`;
      claim.work = { key: free, claims: [claim] };
      this.works.push(claim.work);
      this.byKey.set(free, claim.work);
    }
    this.#claims.push(claim);
  }

  /** Of any tracker. */
  withId(id: string | undefined): Work[] {
    return (id && this.#byId().get(id.toUpperCase())) || [];
  }

  titled(claim: Claim): Work[] {
    return this.#byTitle().get(titleOf(claim)) ?? [];
  }

  project(name: string): Project | undefined {
    return this.#projects().get(name);
  }

  /** An index that is brought up to date when somebody looks. A first import never does, and a repeat needs only ids. */
  #lazily<T>(enter: (index: Map<string, T>, claim: Claim, work: Work) => void): () => Map<string, T> {
    const index = new Map<string, T>();
    let entered = 0;
    return () => {
      for (; entered < this.#claims.length; entered++) {
        const claim = this.#claims[entered];
        if (claim?.work) enter(index, claim, claim.work);
      }
      return index;
    };
  }
}

function list(index: Map<string, Work[]>, name: string | undefined, claim: Claim, work: Work): void {
  if (!name) return;
  const works = index.get(name);
  if (!works) index.set(name, [work]);
  else if (claim === work.claims[0] || !works.includes(work)) works.push(work);
}
