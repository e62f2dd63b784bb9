import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/layout.tsx';
import { useMessages } from './messages.ts';

/** Keeps a fault in one screen from blanking the window. */
export class FaultBoundary extends Component<{ children: ReactNode }, { fault: string | null }> {
  override state: { fault: string | null } = { fault: null };

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: String(error) };
  }

  override render(): ReactNode {
    return this.state.fault === null ? (
      this.props.children
    ) : (
      <Fault detail={this.state.fault} onRetry={() => this.setState({ fault: null })} />
    );
  }
}

function Fault({ detail, onRetry }: { detail: string; onRetry: () => void }): ReactNode {
  const say = useMessages();
  const reload = <Button onClick={onRetry}>{say.reload}</Button>;
  return (
    <Empty icon={Bug} title={say.crashed} actions={reload}>
      <p>{detail}</p>
      <p>{say.crashedNext}</p>
    </Empty>
  );
}
