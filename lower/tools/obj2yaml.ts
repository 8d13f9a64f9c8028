export { obj2yaml } from "./containers/obj2yaml.ts";
