import type { Route } from "../outbox.ts";
import { destination, type Plan } from "../plan.ts";
import type { Store } from "../store.ts";
import { pipeRoute } from "./datapipe.ts";
import { deviceRoute } from "./device.ts";

/**
 * The prefix of a study's keys in storage. It names the destination, so that a link which copies a
 * study's ID cannot have that study's stored answers sent somewhere else.
 */
export function storagePrefixOf(plan: Plan, page: string): string {
  const { delivery } = plan;
  const experiment = delivery.route === "datapipe" ? delivery.experiment.trim() : "";
  return `${JSON.stringify([plan.id, delivery.route, destination(plan, page) ?? "", experiment])}/`;
}

/** Undefined for the download route, on which the participant carries the file, and for JATOS, whose own script makes its route. */
export function routeOf(plan: Plan, page: string, store: Store): Route | undefined {
  const { delivery } = plan;
  const base = destination(plan, page) ?? "";
  switch (delivery.route) {
    case "download":
    case "jatos":
      return undefined;
    case "device":
      return deviceRoute(store, storagePrefixOf(plan, page));
    case "datapipe":
      return pipeRoute(base, delivery.experiment.trim(), "datapipe");
    case "collect":
      return pipeRoute(base, plan.id, "collect");
  }
}
