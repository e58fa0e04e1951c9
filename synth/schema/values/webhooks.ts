import { isSubdomain, LETTER_LABEL, portNumber } from './formats';
import { type Place, unique, type Validators } from './place';

function webhook(at: Place): void {
  at.at('name').fits([
    'a domain name of three parts or more, such as check.example.com',
    (text) => isSubdomain(text.replace(/\.$/, '')) && text.split('.').length >= 3,
  ]);
  at.at('sideEffects').oneOf(['None', 'NoneOnDryRun']);
  at.at('timeoutSeconds').between(1, 30);
  const versions = at.at('admissionReviewVersions');
  unique(versions.children);
  for (const version of versions.children) version.fitsEvenEmpty(LETTER_LABEL);
  if (versions.children.length > 0 && !versions.children.some(({ value }) => value === 'v1' || value === 'v1beta1')) {
    versions.refuse('must have v1 or v1beta1.');
  }
}

function client(at: Place): void {
  at.exactlyOne('url', 'service');
  // The address is not shown, since it may hold a password.
  if (!/^https:\/\/[^/@?#]+(\/[^?#]*)?[?#]?$/i.test(at.at('url').text ?? 'https://a')) {
    at.at('url').refuse('must start with https://, and have no user, query or fragment.');
  }
  portNumber(at.at('service', 'port'));
  at.at('service', 'path').fits([
    'a path that starts with "/", in lower-case letters, digits, hyphens and dots',
    (text) => text.startsWith('/') && text.replace(/\/$/, '').split('/').slice(1).every(isSubdomain),
  ]);
}

function rule(at: Place): void {
  for (const key of ['operations', 'apiGroups', 'apiVersions', 'resources']) {
    const items = at.at(key).require().children;
    if (key !== 'apiGroups') for (const item of items) item.require();
    if (key !== 'resources' && items.length > 1 && items.some(({ value }) => value === '*')) {
      at.at(key).refuse('may have nothing beside "*".');
    }
  }
  at.at('scope').oneOf(['Cluster', 'Namespaced', '*']);
}

export const WEBHOOKS: Validators = {
  'admissionregistration.v1.ValidatingWebhook': webhook,
  'admissionregistration.v1.MutatingWebhook': webhook,
  'admissionregistration.v1.WebhookClientConfig': client,
  'apiextensions.v1.WebhookClientConfig': client,
  'admissionregistration.v1.RuleWithOperations': rule,
  'admissionregistration.v1.NamedRuleWithOperations': rule,
  'admissionregistration.v1.ValidatingAdmissionPolicySpec'(at) {
    at.at('matchConstraints', 'resourceRules').require();
    if (!at.has('auditAnnotations')) at.at('validations').require('without auditAnnotations');
  },
  'admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec'(at) {
    for (const key of ['policyName', 'validationActions']) at.at(key).require();
  },
  'admissionregistration.v1.ParamKind'(at) {
    for (const key of ['apiVersion', 'kind']) at.at(key).require();
  },
  'admissionregistration.v1.ParamRef'(at) {
    at.exactlyOne('name', 'selector');
    at.at('parameterNotFoundAction').require().oneOf(['Allow', 'Deny']);
  },
};
