import type { Complexity } from '../../../domain/scope.ts';
import type { Source } from '../../../domain/source.ts';
import type { NodeConfig } from '../../context.ts';
import type { Ports } from '../../ports.ts';

export async function classify(
  source: Source,
  _ports: Ports,
  _config: NodeConfig,
): Promise<{ complexity: Complexity; brief: string }> {
  return { complexity: 'medium', brief: source.kind === 'transcript' ? source.text.slice(0, 500) : '' };
}
