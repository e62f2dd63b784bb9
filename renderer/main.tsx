import './no-eval.ts';
import './styles.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { call, on } from './api.ts';
import { queryClient } from './queries.ts';
import { App } from './shell/app.tsx';
import { saveBeforeClosing } from './shell/leaving.ts';
import { reportError } from './stores/notices.ts';
import { loadSettings } from './stores/settings.ts';

on('window.closing', () => void saveBeforeClosing());
on('settings.changed', () => void loadSettings().catch(reportError));
on('workspace.replaced', () => sessionStorage.clear());

const workspace = await call('workspace.status');
// With the list of estimates in hand, the first screen is drawn once.
if (!workspace.problem)
  await Promise.all([
    loadSettings().catch(reportError),
    queryClient.prefetchQuery({ queryKey: ['runs.list'], queryFn: () => call('runs.list') }),
  ]);
createRoot(document.body.appendChild(document.createElement('div'))).render(
  <QueryClientProvider client={queryClient}>
    <App workspace={workspace} />
  </QueryClientProvider>,
);
