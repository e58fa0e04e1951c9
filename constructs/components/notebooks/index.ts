import type { Construct } from 'constructs';
import { PodDefault } from '../../../imports/kubeflow.org';
import { notebookCrd } from '../../crds';
import { Component } from '../../patterns/component';
import { siteOf } from '../../patterns/site';
import { NotebookController, type NotebookControllerProps } from './controller';
import { JupyterWebApp, type JupyterWebAppProps } from './web-app';

export type NotebooksProps = NotebookControllerProps & JupyterWebAppProps;

/** Runs JupyterLab, VS Code and RStudio servers in users' namespaces. */
export class Notebooks extends Component {
  constructor(scope: Construct, id: string, props: NotebooksProps) {
    super(scope, id, { name: 'notebooks', crds: [notebookCrd] });
    new NotebookController(this, 'controller', props);
    new JupyterWebApp(this, 'web-app', props);

    const matchLabels = siteOf(this).identityLabels;
    if (matchLabels) {
      // It changes no pod. The form offers, and keeps selected, only the labels that a PodDefault selects.
      const spec = { desc: "The profile's identity in the cloud", selector: { matchLabels } };
      props.profiles.provide(this, [PodDefault.manifest({ metadata: { name: 'cloud-identity' }, spec })]);
    }

    props.dashboard?.addLinks({
      quick: [{ position: 1, text: 'Create a new Notebook', desc: 'Kubeflow Notebooks', link: '/jupyter/new' }],
      documentation: {
        position: 2,
        text: 'Kubeflow Notebooks Documentation',
        desc: 'Documentation for Kubeflow Notebooks',
        link: 'https://www.kubeflow.org/docs/components/notebooks/',
      },
    });
  }
}
