#include "document/read/draco.h"

#include <draco/compression/decode.h>

#include <cmath>
#include <memory>

struct draco_mesh {
    std::unique_ptr<draco::Mesh> decoded;
};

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
