// A study inside a link to the participant page. The plan is in the fragment, which no server sees.

import { fromUrlPayload, toUrlPayload } from "../formats/url-payload.ts";
import { destination, isSafeAddress, type Plan, parsePlan } from "./plan.ts";
import { recruiterQuery } from "./recruiter.ts";

/** `page` is the participant page's address. Throws `UrlTooLong`. */
export async function planUrl(plan: Plan, page: string): Promise<string> {
  const query = recruiterQuery(plan.recruiter);
  return `${page}${query && `?${query}`}#study=${await toUrlPayload(plan)}`;
}

export async function planFromUrl(link: string): Promise<Plan> {
  const packed = new URLSearchParams(new URL(link).hash.replace(/[#?]/g, "&")).get("study");
  if (packed === null) {
    throw new Error(
      'This link holds no study: its end, from "#study=", is missing. Copy all of it, or ask for it again.',
    );
  }
  const plan = parsePlan(await fromUrlPayload(packed));
  const address = destination(plan, link);
  if (address && !isSafeAddress(address)) {
    throw new Error("This study is not safe to run. It would send answers without https.");
  }
  return plan;
}
