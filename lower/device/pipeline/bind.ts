// Gives a pipeline's resources their registers: by the shader's root signature if it has one, and
// otherwise by each resource's `DirectXBinding`.

import type { Bytes } from "../../../support/bytes.ts";
import type { ResourceClass } from "../../dxil/resources/handle_type.ts";
import {
  ALL_ONES,
  type DescriptorTable,
  type RangeType,
  type RegisterPlace,
  type RootConstants,
  type RootSignature,
} from "../../dxil/root_signature/signature.ts";
import {
  type Bindings,
  heapSlotName,
  type Register,
  registerName,
  Resource,
  type View,
} from "../resources/resource.ts";
import { Sampler } from "../resources/sampler.ts";
import { resourcesOf } from "./descriptors.ts";
import { type Descriptor, KINDS, type Pipeline, type RootArgument } from "./pipeline.ts";

/** A resource, and what made it. A static sampler and root constants have no descriptor. */
interface Slot {
  resource: Resource;
  readonly descriptor?: Descriptor;
}

const CLASSES: Readonly<Record<RangeType, ResourceClass>> = {
  SRV: "SRV",
  UAV: "UAV",
  CBV: "CBuffer",
  Sampler: "Sampler",
};

/** Its methods throw `YamlError` where the pipeline does not match the shader. */
export class PipelineBindings implements Bindings {
  readonly #slots = new Map<Descriptor, Slot[]>();
  /** By the name of a register or of a place in a heap. */
  readonly #bound = new Map<string, Slot>();

  constructor(private readonly pipeline: Pipeline, signature: RootSignature | undefined) {
    for (const descriptor of pipeline.sets.flat()) {
      const { binding, heapIndex, kind } = descriptor;
      this.#slotsOf(descriptor).forEach((slot, index) => {
        if (!binding) this.#bind(heapSlotName(heapIndex! + index, kind === "Sampler"), slot);
        else if (!signature) {
          this.#bindAt(
            KINDS[kind][0],
            { register: binding.Register + index, space: binding.Space },
            slot,
          );
        }
      });
    }
    if (signature) this.#applySignature(signature);
    else {
      const needsSignature = pipeline.rootArguments.find(({ descriptor }) => descriptor);
      needsSignature?.node.fail("the shader has no root signature");
    }
  }

  at(register: Register, view: View | undefined): Resource | undefined {
    return this.#matching(registerName(register), view);
  }

  inHeap(index: number, isSampler: boolean, view: View | undefined): Resource | undefined {
    return this.#matching(heapSlotName(index, isSampler), view);
  }

  /** Puts what the shader wrote into the buffers. Returns the names of those with undefined bytes. */
  readBack(): Bytes[] {
    const undefinedIn: Bytes[] = [];
    for (const [{ buffer, kind }, slots] of this.#slots) {
      if (KINDS[kind][0] !== "UAV") continue;
      slots.forEach(({ resource }, index) => {
        if (resource.showUndefined()) undefinedIn.push(resource.name);
        buffer!.data[index] = resource.bytes;
        if (resource.counter !== undefined) buffer!.counters[index] = resource.counter;
      });
    }
    return undefinedIn;
  }

  #matching(place: string, view: View | undefined): Resource | undefined {
    const slot = this.#bound.get(place);
    if (!slot?.descriptor || !view) return slot?.resource;
    const { resource: { bytes, isReadOnly, view: { kind, stride } }, descriptor } = slot;
    const { name, node, binding, heapIndex } = descriptor;
    if (view.kind !== kind) {
      node.fail(`${name} is a ${descriptor.kind}, but the shader has a ${view.kind} at ${place}`);
    }
    if (!view.stride || view.stride === stride) return slot.resource;
    if (binding || heapIndex !== undefined) {
      const sizes = `${stride} bytes, but those at ${place} in the shader have ${view.stride}`;
      slot.resource.refuseStride = () => node.fail(`the elements of ${name} have ${sizes}`);
    } else {
      // A root descriptor is only an address, so the shader alone knows the stride.
      slot.resource = Object.assign(new Resource(name, view, bytes), { isReadOnly });
    }
    return slot.resource;
  }

  #slotsOf(descriptor: Descriptor): Slot[] {
    if (!this.#slots.has(descriptor)) {
      this.#slots.set(
        descriptor,
        resourcesOf(descriptor).map((resource) => ({ resource, descriptor })),
      );
    }
    return this.#slots.get(descriptor)!;
  }

  #bind(place: string, slot: Slot): void {
    const rival = this.#bound.get(place);
    if (rival) {
      (slot.descriptor ?? this.pipeline).node
        .fail(`${slot.resource.name} and ${rival.resource.name} are both bound at ${place}`);
    }
    this.#bound.set(place, slot);
  }

  #bindAt(resourceClass: ResourceClass, { register, space }: RegisterPlace, slot: Slot): void {
    const place = registerName({ resourceClass, register, space });
    const { descriptor } = slot;
    if (descriptor && KINDS[descriptor.kind][0] !== resourceClass) {
      descriptor.node.fail(
        `the root signature puts ${descriptor.name}, a ${descriptor.kind}, at ${place}`,
      );
    }
    this.#bind(place, slot);
  }

  #applySignature({ parameters, samplers }: RootSignature): void {
    const { rootArguments, sets, node } = this.pipeline;
    const given = rootArguments.length > 0
      ? rootArguments
      : parameters.map((): RootArgument => ({ kind: "DescriptorTable", node }));
    if (given.length !== parameters.length) {
      given[0].node.fail(
        `the root signature has ${parameters.length} parameters, not ${given.length}`,
      );
    }
    let [tables, words] = [0, 0];
    parameters.forEach((parameter, index) => {
      const { kind, descriptor, node } = given[index];
      const wanted = parameter.type === "Constants32Bit"
        ? "Constant"
        : parameter.type === "DescriptorTable"
        ? parameter.type
        : "RootDescriptor";
      if (kind !== wanted) {
        node.fail(`parameter ${index} of the root signature needs a ${wanted} in RootParameters`);
      }
      if (parameter.type === "DescriptorTable") {
        if (tables === sets.length) {
          node.fail("there are more descriptor tables than descriptor sets");
        }
        this.#bindTable(parameter, sets.slice(tables++).flat());
      } else if (parameter.type === "Constants32Bit") {
        words = this.#bindConstants(parameter, descriptor!, words);
      } else this.#bindAt(CLASSES[parameter.type], parameter, this.#slotsOf(descriptor!)[0]);
    });
    for (const sampler of samplers) {
      const [filter, u, v, w, bias, , comparison, border, minLevel, maxLevel] = sampler.state;
      const state = { filter, address: [u, v, w], bias, comparison, border, minLevel, maxLevel };
      this.#bindAt("Sampler", sampler, { resource: new Sampler("a static sampler", state) });
    }
  }

  /** @param descriptors Those from the table's start to the end of the heap. */
  #bindTable({ ranges }: DescriptorTable, descriptors: readonly Descriptor[]): void {
    let next = 0;
    for (const { type, register, space, count, offset } of ranges) {
      const heap = descriptors.filter(({ binding, kind }) =>
        binding && (kind === "Sampler") === (type === "Sampler")
      )
        .flatMap((descriptor) => this.#slotsOf(descriptor));
      const start = offset === ALL_ONES ? next : offset;
      heap.slice(start, next = start + count).forEach((slot, index) => {
        // A range with no end covers whatever follows, which the shader need not use.
        if (count === ALL_ONES && KINDS[slot.descriptor!.kind][0] !== CLASSES[type]) return;
        this.#bindAt(CLASSES[type], { register: register + index, space }, slot);
      });
    }
  }

  /** The suite's runner puts constants after the words of all earlier ones. Returns where they end. */
  #bindConstants(
    parameter: RootConstants,
    { name, buffer, node }: Descriptor,
    start: number,
  ): number {
    const [given] = buffer!.data;
    const end = start + Math.ceil(given.length / 4);
    if (end > parameter.count) {
      node.fail(
        `the root signature has ${parameter.count} constants here, and ${name} ends at ${end}`,
      );
    }
    const bytes = new Uint8Array(4 * end);
    bytes.set(given, 4 * start);
    this.#bindAt("CBuffer", parameter, {
      resource: new Resource(name, { kind: "CBuffer" }, bytes),
    });
    return end;
  }
}
