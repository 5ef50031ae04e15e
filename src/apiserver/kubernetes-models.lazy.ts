// The bundle reads this module when its function is first called, since most runs change none of these kinds.

import { validate as Endpoints } from "kubernetes-models/_schemas/IoK8sApiCoreV1Endpoints";
import { validate as EndpointSlice } from "kubernetes-models/_schemas/IoK8sApiDiscoveryV1EndpointSlice";
import { validate as Lease } from "kubernetes-models/_schemas/IoK8sApiCoordinationV1Lease";
import { validate as VolumeAttributesClass } from "kubernetes-models/_schemas/IoK8sApiStorageV1VolumeAttributesClass";
import { validate as APIService } from "kubernetes-models/_schemas/IoK8sKubeAggregatorPkgApisApiregistrationV1APIService";
import { validate as MutatingWebhookConfiguration } from "kubernetes-models/_schemas/IoK8sApiAdmissionregistrationV1MutatingWebhookConfiguration";
import { validate as ValidatingWebhookConfiguration } from "kubernetes-models/_schemas/IoK8sApiAdmissionregistrationV1ValidatingWebhookConfiguration";
import { validate as ValidatingAdmissionPolicy } from "kubernetes-models/_schemas/IoK8sApiAdmissionregistrationV1ValidatingAdmissionPolicy";
import { validate as ValidatingAdmissionPolicyBinding } from "kubernetes-models/_schemas/IoK8sApiAdmissionregistrationV1ValidatingAdmissionPolicyBinding";
import { validate as FlowSchema } from "kubernetes-models/_schemas/IoK8sApiFlowcontrolV1FlowSchema";
import { validate as PriorityLevelConfiguration } from "kubernetes-models/_schemas/IoK8sApiFlowcontrolV1PriorityLevelConfiguration";

export default () => ({
  Endpoints,
  EndpointSlice,
  Lease,
  VolumeAttributesClass,
  APIService,
  MutatingWebhookConfiguration,
  ValidatingWebhookConfiguration,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
  FlowSchema,
  PriorityLevelConfiguration,
});
