// A sheet is a cube map laid flat: the faces +x, +y and +z in one row, and their opposites above.
//
// Texels are spaced by nearly equal angles, and each face runs on past its edges for a gutter. So
// plain filtering has no seams, and is far cheaper in software than a cube map's own.

uniform float face_size; // texels

const float GUTTER = 2.0;
const float BOW = 0.2732; // with it, t (1 + BOW - BOW |t|) is close to atan(t) over 45 degrees

// x and y: the place on a face, from -1 to 1. z and w: the face's column and row.
vec4 sheet_place(vec3 direction)
{
    vec3 size = abs(direction);
    bool is_x = size.x >= size.y && size.x >= size.z, is_y = size.y >= size.z;
    vec3 turned = is_x ? direction.yzx : is_y ? direction.zxy : direction;
    vec2 flat_place = turned.xy * (1.0 / abs(turned.z));
    return vec4(flat_place * (1.0 + BOW - BOW * abs(flat_place)),
                is_x   ? 0.0
                : is_y ? 1.0
                       : 2.0,
                turned.z < 0.0 ? 1.0 : 0.0);
}

vec4 sheet_read(sampler2D sheet, vec4 place, float size)
{
    vec2 faces = place.zw + 0.5 + place.xy * (0.5 - GUTTER / size);
    return textureLod(sheet, faces * vec2(1.0 / 3.0, 0.5), 0.0);
}

// The nearest texel, which costs far less than filtering does.
vec4 sheet_peek(sampler2D sheet, vec4 place, float size)
{
    return texelFetch(sheet, ivec2((place.zw + 0.5) * size + place.xy * (0.5 * size - GUTTER)), 0);
}

vec3 sheet_direction(vec2 texel)
{
    vec2 face = floor(texel / face_size);
    vec2 place = (texel / face_size - face - 0.5) / (0.5 - GUTTER / face_size);
    vec2 root = sqrt((1.0 + BOW) * (1.0 + BOW) - 4.0 * BOW * abs(place));
    vec3 turned = vec3(2.0 * place / (1.0 + BOW + root), 1.0 - 2.0 * face.y);
    return normalize(face.x < 0.5 ? turned.zxy : face.x < 1.5 ? turned.yzx : turned);
}

// Slopes are kept along the parallels and meridians.
vec3 east_at(vec3 direction)
{
    return normalize(vec3(direction.z, 0.0, -direction.x + 1e-6));
}

const float HEIGHT_RANGE = 0.16; // radii, from the least height that a sheet holds to the greatest
const float STEEPEST = 1.2;      // slope
