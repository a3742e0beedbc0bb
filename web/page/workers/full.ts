import * as engine from "../wasm/full";
import { serve } from "./serve";

serve(engine);
