import { create, invokeRaw, within } from "./core/call.js";
import { codecOf } from "./core/codecs.js";
import { sessionOf } from "./core/native.js";
import { Session, current } from "./core/session.js";
import type { DrawData } from "./drawing.js";
import type { Result } from "./generated/enums.js";
import { PlannerCalls } from "./generated/methods.js";
import type { Output, Plan, PlanTarget, PlannerOptions } from "./generated/types.js";

/** Says what to upload and draw, for a renderer of your own. It takes for granted that you run every plan, in order. */
export class Planner extends PlannerCalls {
  constructor(options: Omit<PlannerOptions, "onError"> = {}) {
    const onError = (code: Result, message: string) => current.reports.push([code, message]);
    super(...create("helve_planner", new Session(), { ...options, onError }));
  }

  /** Plans one view. The plan is a copy, and yours to keep. */
  make(data: DrawData | null, target: PlanTarget, output?: Output): Plan {
    return within(sessionOf(this), () => {
      invokeRaw("helve_planner_make", [this, data, output, target]);
      return codecOf("helve_plan").read(invokeRaw("helve_planner_get_plan", [this])) as Plan;
    });
  }
}
