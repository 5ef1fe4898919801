#include "document/read/draco.h"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <cmath>
#include <memory>

struct draco_mesh {
    std::unique_ptr<draco::Mesh> decoded;
};

namespace {

/* The decoder's tables of corners, and a few attributes in two forms each. */
constexpr uint64_t BYTES_PER_FACE = 64;
constexpr uint64_t BYTES_PER_VERTEX = 64;

/* Zero if the data ends. */
uint64_t read_count(draco::DecoderBuffer *buffer, bool is_varint) {
    uint32_t count = 0;
    return (is_varint ? draco::DecodeVarint(&count, buffer) : buffer->Decode(&count)) ? count : 0;
}

/* The layouts are those of the Draco bitstream specification, and of its versions before 2.2. */
uint64_t read_working_bytes(draco::DecoderBuffer *buffer) {
    draco::DracoHeader header{};
    draco::GeometryMetadata metadata;
    if (!draco::PointCloudDecoder::DecodeHeader(buffer, &header).ok() ||
        ((header.flags & METADATA_FLAG_MASK) != 0 &&
         !draco::MetadataDecoder().DecodeGeometryMetadata(buffer, &metadata))) {
        return 0;
    }
    const bool from_2_0 = header.version_major >= 2;
    const bool from_2_2 = from_2_0 && header.version_minor >= 2;
    if (header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING) {
        const uint64_t faces = read_count(buffer, from_2_2);
        return faces * BYTES_PER_FACE + read_count(buffer, from_2_2) * BYTES_PER_VERTEX;
    }
    buffer->Advance(1); /* the kind of traversal */
    if (!from_2_2) {
        read_count(buffer, from_2_0); /* the vertices that encoding added */
    }
    const uint64_t vertices = read_count(buffer, from_2_0);
    return vertices * BYTES_PER_VERTEX + read_count(buffer, from_2_0) * BYTES_PER_FACE;
}

} // namespace

uint64_t draco_working_bytes(const uint8_t *data, size_t size) {
    try {
        draco::DecoderBuffer buffer;
        buffer.Init(reinterpret_cast<const char *>(data), size);
        return read_working_bytes(&buffer);
    } catch (const std::exception &) {
        return 0;
    }
}

draco_mesh *draco_decode(const uint8_t *data, size_t size) {
    try {
        draco::DecoderBuffer buffer;
        buffer.Init(reinterpret_cast<const char *>(data), size);
        auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        return result.ok() ? new draco_mesh{std::move(result).value()} : nullptr;
    } catch (const std::exception &) {
        /* Damaged data can ask for any amount of memory. */
        return nullptr;
    }
}

void draco_free(draco_mesh *mesh) {
    delete mesh;
}

size_t draco_vertex_count(const draco_mesh *mesh) {
    return mesh->decoded->num_points();
}

size_t draco_index_count(const draco_mesh *mesh) {
    return size_t{3} * mesh->decoded->num_faces();
}

void draco_read_indices(const draco_mesh *mesh, uint32_t *indices) {
    for (draco::FaceIndex face(0); face < mesh->decoded->num_faces(); ++face) {
        for (const draco::PointIndex &corner : mesh->decoded->face(face)) {
            *indices++ = corner.value();
        }
    }
}

bool draco_read_attribute(draco_mesh *mesh, uint32_t id, int width, bool normalized, float *out) {
    const int position = mesh->decoded->GetAttributeIdByUniqueId(id);
    if (position < 0) {
        return false;
    }
    draco::PointAttribute *attribute = mesh->decoded->attribute(position);
    attribute->set_normalized(normalized);
    for (draco::PointIndex point(0); point < mesh->decoded->num_points(); ++point, out += width) {
        const draco::AttributeValueIndex index = attribute->mapped_index(point);
        if (index.value() >= attribute->size() ||
            !attribute->ConvertValue<float>(index, static_cast<int8_t>(width), out)) {
            return false;
        }
        for (int i = 0; i < width; i++) {
            out[i] = std::isfinite(out[i]) ? out[i] : 0;
        }
    }
    return true;
}
