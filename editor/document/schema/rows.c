/* The rows follow each extension's JSON schema. To support another extension, add its rows here and
 * a use of each to tests/editor/document/support/every_row.json.
 *
 * A table is named by its key: that of a list of the same extension, of glTF itself, or of another
 * extension as "NAME/key". */
#include "document/schema/schema.h"

/* clang-format off */
#define EXTENSION(name, bits) {ROW_EXTENSION, .path = (name), .flags = (bits)}
#define LIST(key, bits) {ROW_LIST, .path = (key), .flags = (bits)}
#define ROW(kind, from, at, to, bits) {kind, .holder = (from), .path = (at), .target = (to), .flags = (bits)}
#define INDEX(from, at, to) ROW(ROW_INDEX, from, at, to, 0)
#define LINK(from, at, to, bits) ROW(ROW_INDEX, from, at, to, bits)
#define PLAIN(from) ROW(ROW_PLAIN, from, NULL, NULL, 0)
#define ROOT SCHEMA_ROOT
#define ANYWHERE SCHEMA_ANYWHERE

/* A list whose entries hold their data as images do. */
#define DATA(key, type) \
    LIST(key, 0), ROW(ROW_URI, key, "uri", type, EMBEDS), INDEX(key, "bufferView", "bufferViews")

#define MATERIAL(name, bits) EXTENSION(name, bits), INDEX("materials", "*/index", "textures")
#define TEXTURE(name, bits) EXTENSION(name, bits), INDEX("textures", "source", "images")

#define PRIMITIVE(at) \
    INDEX("meshes", at "/attributes/*", "accessors"), \
    INDEX("meshes", at "/indices", "accessors"), \
    INDEX("meshes", at "/targets/*/*", "accessors"), \
    INDEX("meshes", at "/material", "materials")

#define MESHOPT(name) EXTENSION(name, 0), INDEX("bufferViews", "buffer", "buffers"), PLAIN("buffers")

#define XMP(name) \
    EXTENSION(name, METADATA), LIST("packets", WITH_IMPORT), INDEX(ANYWHERE, "packet!", "packets")

/* Some drafts give a node one emitter, and others several. */
#define AUDIO(name) \
    EXTENSION(name, GATHERS), DATA("audio", "audio/mpeg"), LIST("sources", 0), LIST("emitters", 0), \
    INDEX("sources", "audio", "audio"), \
    INDEX("emitters", "sources/*", "sources"), \
    LINK("nodes", "emitter!", "emitters", OWNS), \
    LINK("nodes", "emitters!/*", "emitters", OWNS), \
    INDEX("scenes", "emitters!/*", "emitters")

#define SHAPES(name) \
    EXTENSION(name, 0), LIST("shapes", 0), \
    INDEX("shapes", "convex/mesh", "meshes"), \
    INDEX("shapes", "trimesh/mesh", "meshes")

#define MDL_RESOURCE(type, to) \
    {ROW_INDEX, 0, "functionCalls", "arguments/*/value", to, {"type/typeName", type}}

const schema_row schema_rows[] = {
    /* glTF 2.0 */
    LIST("buffers", PRIVATE), LIST("bufferViews", 0), LIST("accessors", 0), DATA("images", NULL),
    LIST("samplers", 0), LIST("textures", 0), LIST("materials", 0), LIST("meshes", 0),
    LIST("cameras", PRIVATE), LIST("skins", PRIVATE), LIST("nodes", PRIVATE),
    LIST("scenes", PRIVATE), LIST("animations", PRIVATE),
    LIST("extensionsUsed", MERGED_BY_NAME), LIST("extensionsRequired", MERGED_BY_NAME),
    INDEX("bufferViews", "buffer", "buffers"),
    INDEX("accessors", "bufferView", "bufferViews"),
    INDEX("accessors", "sparse/*/bufferView", "bufferViews"),
    INDEX("textures", "sampler", "samplers"),
    INDEX("textures", "source", "images"),
    INDEX("materials", "*/index", "textures"),
    INDEX("materials", "pbrMetallicRoughness/*/index", "textures"),
    PRIMITIVE("primitives/*"),
    INDEX("skins", "inverseBindMatrices", "accessors"),
    INDEX("skins", "joints/*", "nodes"),
    INDEX("skins", "skeleton", "nodes"),
    INDEX("nodes", "children/*", "nodes"),
    INDEX("nodes", "mesh", "meshes"),
    INDEX("nodes", "skin", "skins"),
    LINK("nodes", "camera", "cameras", OWNS),
    INDEX("scenes", "nodes/*", "nodes"),
    INDEX("animations", "channels/*/target/node", "nodes"),
    INDEX("animations", "samplers/*/input", "accessors"),
    INDEX("animations", "samplers/*/output", "accessors"),

    /* Khronos: geometry and textures */
    EXTENSION("KHR_accessor_float64", NOT_SHOWN),
    EXTENSION("KHR_draco_mesh_compression", 0), INDEX("meshes", "bufferView", "bufferViews"),
    EXTENSION("KHR_gaussian_splatting", NOT_SHOWN),
    EXTENSION("KHR_mesh_primitive_restart", 0),
    EXTENSION("KHR_mesh_quantization", 0),
    MESHOPT("KHR_meshopt_compression"),
    TEXTURE("KHR_texture_basisu", NOT_SHOWN),
    EXTENSION("KHR_texture_transform", 0),
    EXTENSION("KHR_texture_video", NOT_SHOWN), DATA("videos", "video/webm"),
    INDEX("textures", "source", "videos"),
    EXTENSION("KHR_texture_procedurals", NOT_SHOWN), LIST("procedurals", 0),
    INDEX("materials", "index", "procedurals"),
    INDEX("procedurals", "inputs/*/texture", "textures"),
    INDEX("procedurals", "nodes/*/inputs/*/texture", "textures"),

    /* Khronos: materials */
    MATERIAL("KHR_materials_anisotropy", NOT_SHOWN),
    MATERIAL("KHR_materials_clearcoat", 0),
    MATERIAL("KHR_materials_diffuse_transmission", NOT_SHOWN),
    EXTENSION("KHR_materials_dispersion", NOT_SHOWN),
    EXTENSION("KHR_materials_emissive_strength", 0),
    EXTENSION("KHR_materials_ior", NOT_SHOWN),
    MATERIAL("KHR_materials_iridescence", NOT_SHOWN),
    MATERIAL("KHR_materials_pbrSpecularGlossiness", 0),
    MATERIAL("KHR_materials_sheen", 0),
    MATERIAL("KHR_materials_specular", NOT_SHOWN),
    EXTENSION("KHR_materials_subsurface", NOT_SHOWN),
    MATERIAL("KHR_materials_transmission", 0),
    EXTENSION("KHR_materials_unlit", 0),
    MATERIAL("KHR_materials_volume", NOT_SHOWN),
    EXTENSION("KHR_materials_variants", NOT_SHOWN), LIST("variants", MERGED_BY_NAME | WITH_IMPORT),
    INDEX("meshes", "mappings/*/material", "materials"),
    INDEX("meshes", "mappings/*/variants/*", "variants"),
    EXTENSION("KHR_techniques_webgl", NOT_SHOWN),
    DATA("shaders", "text/plain"), LIST("programs", 0), LIST("techniques", 0),
    INDEX("programs", "fragmentShader", "shaders"),
    INDEX("programs", "vertexShader", "shaders"),
    INDEX("techniques", "program", "programs"),
    INDEX("techniques", "uniforms/*/node", "nodes"),
    INDEX("techniques", "uniforms/*/value/index", "textures"),
    INDEX("techniques", "uniforms/*/value/*/index", "textures"),
    INDEX("materials", "technique", "techniques"),
    INDEX("materials", "values/*/index", "textures"),
    INDEX("materials", "values/*/*/index", "textures"),

    /* Khronos: nodes, animation and metadata */
    EXTENSION("KHR_animation_pointer", NOT_SHOWN), ROW(ROW_POINTER, "animations", "pointer", NULL, DRIVES),
    EXTENSION("KHR_interactivity", 0), ROW(ROW_OPAQUE, ROOT, "graphs", NULL, 0),
    EXTENSION(LIGHTS_EXTENSION, 0), LIST("lights", PRIVATE), LINK("nodes", "light!", "lights", OWNS),
    EXTENSION("KHR_node_hoverability", 0),
    EXTENSION("KHR_node_selectability", 0),
    EXTENSION("KHR_node_visibility", 0),
    XMP("KHR_xmp"),
    XMP("KHR_xmp_json_ld"),

    /* Khronos: the physics drafts, of which the earlier has no "geometry" */
    EXTENSION("KHR_implicit_shapes", 0), LIST("shapes", 0),
    SHAPES("KHR_collision_shapes"),
    EXTENSION("KHR_physics_rigid_bodies", 0),
    LIST("physicsMaterials", 0), LIST("collisionFilters", 0), LIST("physicsJoints", 0),
    INDEX("nodes", "collider/geometry!/shape!", "KHR_implicit_shapes/shapes"),
    LINK("nodes", "collider/geometry!/node!", "nodes", ASIDE),
    INDEX("nodes", "collider/shape!", "KHR_collision_shapes/shapes"),
    INDEX("nodes", "collider/physicsMaterial", "physicsMaterials"),
    INDEX("nodes", "collider/collisionFilter", "collisionFilters"),
    INDEX("nodes", "trigger/geometry!/shape!", "KHR_implicit_shapes/shapes"),
    LINK("nodes", "trigger/geometry!/node!", "nodes", ASIDE),
    INDEX("nodes", "trigger/shape!", "KHR_collision_shapes/shapes"),
    LINK("nodes", "trigger/nodes!/*", "nodes", BELOW),
    INDEX("nodes", "trigger/collisionFilter", "collisionFilters"),
    INDEX("nodes", "joint/connectedNode!", "nodes"),
    INDEX("nodes", "joint/joint!", "physicsJoints"),

    /* Khronos: the audio drafts */
    AUDIO("KHR_audio"),
    AUDIO("KHR_audio_emitter"),
    EXTENSION("KHR_audio_graph", 0), LIST("graphs", WITH_IMPORT | NEVER_PURGED),
    INDEX("graphs", "inputs/*/source", "KHR_audio_emitter/sources"),
    INDEX("graphs", "outputs/*/emitter", "KHR_audio_emitter/emitters"),
    PLAIN("KHR_audio_emitter/audio"), PLAIN("KHR_audio_emitter/sources"),

    /* Multi-vendor */
    EXTENSION("EXT_lights_ies", NOT_SHOWN), DATA("lights", "application/x-ies-lm-63"),
    INDEX("nodes", "light!", "lights"),
    EXTENSION("EXT_lights_image_based", NOT_SHOWN), LIST("lights", 0),
    INDEX("lights", "specularImages/*/*", "images"),
    INDEX("scenes", "light!", "lights"),
    EXTENSION("EXT_mesh_gpu_instancing", 0), INDEX("nodes", "attributes/*", "accessors"),
    EXTENSION("EXT_mesh_manifold", 0), PRIMITIVE("manifoldPrimitive"),
    INDEX("meshes", "mergeIndices", "accessors"),
    INDEX("meshes", "mergeValues", "accessors"),
    EXTENSION("EXT_mesh_primitive_edge_visibility", NOT_SHOWN),
    INDEX("meshes", "visibility", "accessors"),
    INDEX("meshes", "silhouetteNormals", "accessors"),
    INDEX("meshes", "material", "materials"),
    INDEX("meshes", "lineStrings/*/indices", "accessors"),
    INDEX("meshes", "lineStrings/*/material", "materials"),
    EXTENSION("EXT_mesh_primitive_restart", 0),
    INDEX("meshes", "primitiveGroups/*/indices", "accessors"),
    MESHOPT("EXT_meshopt_compression"),
    TEXTURE("EXT_texture_astc", NOT_SHOWN),
    TEXTURE("EXT_texture_avif", NOT_SHOWN),
    EXTENSION("EXT_texture_procedurals_mx_1_39", NOT_SHOWN),
    TEXTURE("EXT_texture_webp", 0),

    /* Vendors */
    MATERIAL("ADOBE_materials_clearcoat_specular", NOT_SHOWN),
    MATERIAL("ADOBE_materials_clearcoat_tint", NOT_SHOWN),
    MATERIAL("ADOBE_materials_thin_transparency", NOT_SHOWN),
    EXTENSION("AGI_articulations", 0), LIST("articulations", UNIQUE_NAMES),
    ROW(ROW_NAME, "nodes", "articulationName", "articulations", 0),
    EXTENSION("AGI_stk_metadata", 0), LIST("solarPanelGroups", UNIQUE_NAMES),
    ROW(ROW_NAME, "nodes", "solarPanelGroupName", "solarPanelGroups", 0),
    EXTENSION("CESIUM_primitive_outline", NOT_SHOWN), INDEX("meshes", "indices", "accessors"),
    EXTENSION("FB_geometry_metadata", PROMISES_GEOMETRY),
    EXTENSION("GODOT_single_root", PROMISES_ONE_ROOT),
    EXTENSION("GRIFFEL_bim_data", 0),
    LIST("propertyNames", 0), LIST("propertyValues", 0), LIST("properties", 0), LIST("types", 0),
    INDEX("properties", "name", "propertyNames"),
    INDEX("properties", "value", "propertyValues"),
    INDEX("types", "properties/*", "properties"),
    INDEX("nodes", "properties/*", "properties"),
    INDEX("nodes", "type", "types"),
    ROW(ROW_OPAQUE, "nodes", "bufferView", NULL, 0), /* the binary data names nodes */
    EXTENSION("MPEG_accessor_timed", NOT_SHOWN), INDEX("accessors", "bufferView", "bufferViews"),
    EXTENSION("MPEG_animation_timing", 0), INDEX(ANYWHERE, "accessor", "accessors"),
    EXTENSION("MPEG_audio_spatial", 0), INDEX(ANYWHERE, "sources/*/accessors/*", "accessors"),
    EXTENSION("MPEG_buffer_circular", 0), INDEX("buffers", "media", "MPEG_media/media"),
    EXTENSION("MPEG_media", 0), LIST("media", 0), ROW(ROW_URI, "media", "alternatives/*/uri", NULL, 0),
    EXTENSION("MPEG_mesh_linking", NOT_SHOWN),
    INDEX(ANYWHERE, "correspondence", "accessors"),
    INDEX(ANYWHERE, "mesh", "meshes"),
    INDEX(ANYWHERE, "pose", "accessors"),
    INDEX(ANYWHERE, "weights", "accessors"),
    EXTENSION("MPEG_scene_dynamic", 0), INDEX(ANYWHERE, "media", "MPEG_media/media"),
    EXTENSION("MPEG_texture_video", NOT_SHOWN), INDEX("textures", "accessor", "accessors"),
    EXTENSION("MPEG_viewport_recommended", GATHERS),
    INDEX(ANYWHERE, "viewports/*/translation", "accessors"),
    INDEX(ANYWHERE, "viewports/*/rotation", "accessors"),
    INDEX(ANYWHERE, "viewports/*/parameters", "accessors"),
    EXTENSION("MSFT_lod", 0),
    LINK("nodes", "ids!/*", "nodes", ASIDE | OWNS),
    INDEX("materials", "ids!/*", "materials"),
    MATERIAL("MSFT_packing_normalRoughnessMetallic", 0),
    MATERIAL("MSFT_packing_occlusionRoughnessMetallic", 0),
    TEXTURE("MSFT_texture_dds", NOT_SHOWN),
    EXTENSION("NV_materials_mdl", NOT_SHOWN),
    LIST("modules", 0), DATA("bsdfMeasurements", "application/vnd.mdl-mbsdf"), LIST("functionCalls", 0),
    ROW(ROW_URI, "modules", "uri", NULL, STAYS),
    INDEX("modules", "bufferView", "bufferViews"),
    INDEX("functionCalls", "module", "modules"),
    INDEX("functionCalls", "type/module", "modules"),
    INDEX("functionCalls", "arguments/*/type/module", "modules"),
    INDEX("functionCalls", "arguments/*/functionCall", "functionCalls"),
    MDL_RESOURCE("texture_", "images"),
    MDL_RESOURCE("bsdf_measurement", "bsdfMeasurements"),
    MDL_RESOURCE("light_profile", "EXT_lights_ies/lights"),
    INDEX("materials", "functionCall", "functionCalls"),

    /* OMI, with the earlier forms of shapes and joints */
    EXTENSION("OMI_audio_ogg_vorbis", 0),
    INDEX("KHR_audio_emitter/sources", "audio", "KHR_audio_emitter/audio"),
    EXTENSION("OMI_audio_opus", 0),
    INDEX("KHR_audio_emitter/sources", "audio", "KHR_audio_emitter/audio"),
    EXTENSION("OMI_collider", 0), LIST("colliders", 0),
    INDEX("colliders", "mesh", "meshes"),
    INDEX("nodes", "collider!", "colliders"),
    EXTENSION("OMI_environment_sky", 0), LIST("skies", WITH_IMPORT | NEVER_PURGED),
    INDEX("skies", "panorama/cubemap/*", "textures"),
    INDEX("skies", "panorama/equirectangular", "textures"),
    INDEX("scenes", "sky", "skies"),
    EXTENSION("OMI_link", 0), ROW(ROW_URI, "nodes", "uri", NULL, STAYS),
    EXTENSION("OMI_personality", 0),
    EXTENSION("OMI_physics_body", 0), LIST("physicsMaterials", 0), LIST("collisionFilters", 0),
    INDEX("nodes", "collider/shape", "OMI_physics_shape/shapes"),
    INDEX("nodes", "collider/physicsMaterial", "physicsMaterials"),
    INDEX("nodes", "collider/collisionFilter", "collisionFilters"),
    INDEX("nodes", "trigger/shape", "OMI_physics_shape/shapes"),
    LINK("nodes", "trigger/nodes/*", "nodes", BELOW),
    INDEX("nodes", "trigger/collisionFilter", "collisionFilters"),
    EXTENSION("OMI_physics_gravity", 0), PLAIN(ROOT),
    INDEX("nodes", "shaped/shape", "OMI_physics_shape/shapes"),
    EXTENSION("OMI_physics_joint", 0), LIST("physicsJoints", 0), LIST("constraints", 0),
    INDEX("nodes", "connectedNode!", "nodes"),
    INDEX("nodes", "joint!", "physicsJoints"),
    INDEX("nodes", "constraints!/*", "constraints"),
    INDEX("nodes", "nodeA!", "nodes"),
    INDEX("nodes", "nodeB!", "nodes"),
    SHAPES("OMI_physics_shape"), INDEX("nodes", "shape!", "shapes"),
    EXTENSION("OMI_seat", 0),
    EXTENSION("OMI_spawn_point", 0),
    EXTENSION("OMI_vehicle_body", 0), INDEX("nodes", "pilotSeat", "nodes"),
    EXTENSION("OMI_vehicle_hover_thruster", 0), LIST("hoverThrusters", 0),
    INDEX("nodes", "hoverThruster!", "hoverThrusters"),
    EXTENSION("OMI_vehicle_thruster", 0), LIST("thrusters", 0),
    INDEX("nodes", "thruster!", "thrusters"),
    EXTENSION("OMI_vehicle_wheel", 0), LIST("wheels", 0),
    INDEX("wheels", "physicsMaterial", "OMI_physics_body/physicsMaterials"),
    INDEX("nodes", "wheel!", "wheels"),

    /* VRM 0 */
    EXTENSION("VRM", ONE_PER_FILE),
    LIST("secondaryAnimation/colliderGroups", FOLLOWS_NODES),
    LIST("secondaryAnimation/boneGroups", FOLLOWS_NODES),
    INDEX("secondaryAnimation/colliderGroups", "node!", "nodes"),
    INDEX("secondaryAnimation/boneGroups", "bones!/*", "nodes"),
    INDEX("secondaryAnimation/boneGroups", "center", "nodes"),
    INDEX("secondaryAnimation/boneGroups", "colliderGroups/*", "secondaryAnimation/colliderGroups"),
    INDEX(ROOT, "meta/texture", "textures"),
    INDEX(ROOT, "humanoid!/humanBones!/*/node!", "nodes"),
    INDEX(ROOT, "firstPerson/firstPersonBone", "nodes"),
    INDEX(ROOT, "firstPerson/meshAnnotations/*/mesh!", "meshes"),
    LINK(ROOT, "blendShapeMaster/blendShapeGroups/*/binds/*/mesh!", "meshes", DRIVES),
    INDEX(ROOT, "materialProperties/*/textureProperties/*", "textures"),
    {ROW_PARALLEL, 0, ROOT, "materialProperties", "materials", {"shader", "VRM_USE_GLTFSHADER"}},

    /* VRM 1 */
    EXTENSION("VRMC_materials_hdr_emissiveMultiplier", 0),
    MATERIAL("VRMC_materials_mtoon", NOT_SHOWN),
    EXTENSION("VRMC_node_constraint", 0), INDEX("nodes", "constraint!/*!/source!", "nodes"),
    EXTENSION("VRMC_springBone", 0),
    LIST("colliders", FOLLOWS_NODES), LIST("colliderGroups", FOLLOWS_NODES), LIST("springs", FOLLOWS_NODES),
    INDEX("colliders", "node!", "nodes"),
    INDEX("colliderGroups", "colliders!/*", "colliders"),
    INDEX("springs", "joints!/*/node!", "nodes"),
    INDEX("springs", "colliderGroups/*", "colliderGroups"),
    INDEX("springs", "center", "nodes"),
    EXTENSION("VRMC_springBone_extended_collider", 0),
    EXTENSION("VRMC_vrm", 0),
    INDEX(ROOT, "meta/thumbnailImage", "images"),
    INDEX(ROOT, "humanoid!/humanBones!/*/node!", "nodes"),
    INDEX(ROOT, "firstPerson/meshAnnotations/*/node!", "nodes"),
    INDEX(ROOT, "expressions/*/*/morphTargetBinds/*/node!", "nodes"),
    LINK(ROOT, "expressions/*/*/materialColorBinds/*/material!", "materials", DRIVES),
    LINK(ROOT, "expressions/*/*/textureTransformBinds/*/material!", "materials", DRIVES),
    EXTENSION("VRMC_vrm_animation", 0),
    INDEX(ROOT, "humanoid!/humanBones!/*/node!", "nodes"),
    INDEX(ROOT, "expressions/*/*/node!", "nodes"),
    INDEX(ROOT, "lookAt/node!", "nodes"),
};
/* clang-format on */

const size_t schema_row_count = G_N_ELEMENTS(schema_rows);
