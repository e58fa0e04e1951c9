/** Profiles, the dashboard and notebooks. */
import { images } from '../../../../constructs/images';
import { binary, type Programs } from './image';

const { profiles, notebooks: own } = images;

export const notebooks: Programs = {
  mlflow: {
    of: [images.mlflow],
    files: { '/bin/mlflow': 'mlflow', '/bin/python3': 'mlflow-python' },
    env: { MLFLOW_DISABLE_TELEMETRY: 'true' },
  },
  ...binary('profile-controller', profiles.controller, '/manager'),
  ...binary('kfam', profiles.accessManagement, '/access-management'),
  ...binary('poddefaults-webhook', images.podDefaults),
  ...binary('notebook-controller', own.controller, '/manager'),
  ...binary('dashboard', images.dashboard),
  // The file is Gunicorn in the application's folder.
  ...binary('jupyter-web-app', own.webApp, '/usr/local/bin/gunicorn', {
    cmd: ['--workers=3', '--bind=0.0.0.0:5000', 'entrypoint:app'],
  }),
  ...binary('jupyter', own.jupyter, '/init', {
    user: 1000,
    env: { HOME: '/home/jovyan' },
    owns: ['/home/jovyan'],
    workingDir: '/home/jovyan',
  }),
};

export const PROFILES = ['profile-controller', 'kfam'];
export const NOTEBOOKS = [
  ...PROFILES,
  'poddefaults-webhook',
  'notebook-controller',
  'dashboard',
  'jupyter-web-app',
  'jupyter',
];
