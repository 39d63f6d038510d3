import * as full from "sunderkit";
import "sunderkit/element";
import "sunderkit/object";
import * as slim from "sunderkit/slim";
import { elements } from "./elements.js";
import { job } from "./job.js";
import wasm from "./wasm.js";

window.result = slim.init(wasm).then(async () => ({ full: job(full), slim: job(slim), elements: await elements() }));
