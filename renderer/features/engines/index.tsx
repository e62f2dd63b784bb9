import { useId, useState, type ReactNode } from 'react';
import { AgentModels, StructureEffort } from './agents.tsx';
import { EngineChoice } from './choice.tsx';
import { LaptopSection } from './laptop.tsx';
import { ServerSection } from './server.tsx';
import { useEngines } from './use-engines.ts';

export function EngineSettings(): ReactNode {
  const status = useEngines();
  const [offered, setOffered] = useState<string[]>([]);
  const modelList = useId();
  if (!status) return null;
  return (
    <>
      <EngineChoice status={status} />
      <LaptopSection laptop={status.laptop} />
      <ServerSection saved={status.server} modelList={modelList} onOffered={setOffered} />
      <AgentModels server={status.server} modelList={modelList} />
      <StructureEffort />
      <datalist id={modelList}>
        {offered.map((model) => (
          <option key={model} value={model} />
        ))}
      </datalist>
    </>
  );
}
