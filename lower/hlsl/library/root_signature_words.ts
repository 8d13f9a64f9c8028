// The named values of a root signature's text, in lower case.

type Words = ReadonlyMap<string, number>;

const numbered = (prefix: string, first: number, names: string): Words =>
  new Map(names.split(" ").map((name, index) => [prefix + name, first + index]));

const bits = (names: string): Words =>
  new Map(names.split(" ").map((name, index) => [name, 1 << index]));

export const ROOT_FLAGS = bits(
  "allow_input_assembler_input_layout deny_vertex_shader_root_access deny_hull_shader_root_access deny_domain_shader_root_access " +
    "deny_geometry_shader_root_access deny_pixel_shader_root_access allow_stream_output local_root_signature " +
    "deny_amplification_shader_root_access deny_mesh_shader_root_access cbv_srv_uav_heap_directly_indexed sampler_heap_directly_indexed",
);

const FILTER_MODES = Object.entries({
  min_mag_mip_point: 0x00,
  min_mag_point_mip_linear: 0x01,
  min_point_mag_linear_mip_point: 0x04,
  min_point_mag_mip_linear: 0x05,
  min_linear_mag_mip_point: 0x10,
  min_linear_mag_point_mip_linear: 0x11,
  min_mag_linear_mip_point: 0x14,
  min_mag_mip_linear: 0x15,
  anisotropic: 0x55,
});

const ADDRESS_MODES: Words = new Map([
  ...numbered("texture_address_", 1, "wrap mirror clamp border mirror_once"),
  ["texture_address_mirroronce", 5],
]);

/** By the parameter that takes them. One that is absent here takes only a number. */
export const PARAMETER_WORDS: Readonly<Record<string, Words>> = {
  visibility: numbered(
    "shader_visibility_",
    0,
    "all vertex hull domain geometry pixel amplification mesh",
  ),
  flags: new Map([
    ...bits("descriptors_volatile data_volatile data_static_while_set_at_execute data_static"),
    ["descriptors_static_keeping_buffer_bounds_checks", 0x10000],
    ...bits("uint_border_color non_normalized_coordinates"),
  ]),
  numdescriptors: new Map([["unbounded", -1]]),
  offset: new Map([["descriptor_range_offset_append", -1]]),
  filter: new Map(
    ["", "comparison_", "minimum_", "maximum_"].flatMap((reduction, index) =>
      FILTER_MODES.map(([name, code]) =>
        [`filter_${reduction}${name}`, index * 0x80 + code] as const
      )
    ),
  ),
  addressu: ADDRESS_MODES,
  addressv: ADDRESS_MODES,
  addressw: ADDRESS_MODES,
  comparisonfunc: numbered(
    "comparison_",
    1,
    "never less equal less_equal greater not_equal greater_equal always",
  ),
  bordercolor: numbered(
    "static_border_color_",
    0,
    "transparent_black opaque_black opaque_white opaque_black_uint opaque_white_uint",
  ),
};
