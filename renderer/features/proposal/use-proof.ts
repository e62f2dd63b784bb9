import { useEffect, useState } from 'react';
import type { Proof } from '../../../graph/contract/proposals.ts';
import type { Proposal } from '../../../graph/domain/proposal/revision.ts';
import { call } from '../../api.ts';
import { afterSaving } from '../../stores/autosave.ts';

const PAUSE_MS = 250;

/** Asked for again after a pause whenever the proposal changes. The preview fails alike, and shows why. */
export function useProof(id: string, proposal: Proposal): Proof | undefined {
  const [proof, setProof] = useState<Proof>();
  const delay = proof ? PAUSE_MS : 0;
  useEffect(() => {
    let wanted = true;
    const ask = (): unknown =>
      afterSaving(() => call('proposals.proof', { id })).then(
        (answer) => wanted && setProof(answer),
        () => {},
      );
    const timer = setTimeout(ask, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, proposal, delay]);
  return proof;
}
