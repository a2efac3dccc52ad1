import { render } from 'preact';
import { ANALYSE_ACTIONS } from './actions/analyse.ts';
import { dispatchActions } from './actions/dispatch.ts';
import { EDIT_ACTIONS } from './actions/edit.ts';
import { FILE_ACTIONS } from './actions/file.tsx';
import { MAP_ACTIONS } from './actions/map.tsx';
import { registerActions } from './actions/registry.ts';
import { ROUTE_ACTIONS } from './actions/route.ts';
import { TOOL_ACTIONS } from './actions/tools.ts';
import { VIEW_ACTIONS } from './actions/view.tsx';
import { connectHost } from './host/connect.ts';
import { followRoutes } from './routing/live-routes.ts';
import { attachHost } from './state/connection.ts';
import { followProgress } from './state/jobs.ts';
import { resumeWork } from './state/maps.ts';
import { attempt } from './state/notices.ts';
import { followTheme } from './state/theme.ts';
import { App } from './window/app.tsx';
import { receiveMaps } from './window/incoming.tsx';

attempt(async () => {
  followTheme();
  attachHost(connectHost());
  registerActions([
    ...FILE_ACTIONS,
    ...EDIT_ACTIONS,
    ...TOOL_ACTIONS,
    ...MAP_ACTIONS,
    ...ROUTE_ACTIONS,
    ...ANALYSE_ACTIONS,
    ...VIEW_ACTIONS,
  ]);
  dispatchActions();
  receiveMaps();
  followProgress();
  followRoutes();
  render(<App />, document.body);
  await resumeWork();
});
