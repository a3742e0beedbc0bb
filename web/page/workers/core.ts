import * as engine from "../wasm/core";
import { serve } from "./serve";

serve(engine);
