name: kubeflow
title: Kubeflow
version: "26.03.1"
maintainer: The kubeflow-cdk8s project
description: Notebooks, pipelines, hyperparameter tuning, distributed training and model serving, behind one login.
url: https://www.kubeflow.org
category: management
required_services:
  - loadbalancer
configuration:
  KUBEFLOW_PASSWORD:
    label: Password
    value: CIVO:ALPHANUMERIC(32)
