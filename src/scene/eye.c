#include "scene/eye.h"

#include <cglm/struct.h>

Sighting eye_sight(const Eye *eye, vec3s place)
{
    const float nearest = 1e-3f;
    vec3s seen = glms_mat3_mulv(eye->turn, glms_vec3_sub(place, eye->position));
    if (seen.z > -nearest)
        return (Sighting){0};
    float scale = eye->focal / -seen.z;
    return (Sighting){{eye->centre.x + seen.x * scale, eye->centre.y - seen.y * scale}, scale};
}

mat3s turn_looking(vec3s forward, vec3s up)
{
    vec3s back = glms_vec3_normalize(glms_vec3_negate(forward));
    vec3s right = glms_vec3_cross(up, back);
    if (glms_vec3_norm2(right) < 1e-8f)
        right = glms_vec3_cross(fabsf(back.x) < 0.5f ? GLMS_XUP : GLMS_YUP, back);
    right = glms_vec3_normalize(right);
    return glms_mat3_transpose((mat3s){.col = {right, glms_vec3_cross(back, right), back}});
}

vec3s turn_forward(mat3s turn)
{
    return glms_vec3_negate(glms_mat3_transpose(turn).col[2]);
}

vec3s turn_up(mat3s turn)
{
    return glms_mat3_transpose(turn).col[1];
}

mat3s turn_about(vec3s axis, float angle)
{
    return glms_quat_mat3(glms_quatv(angle, axis));
}

mat3s turn_between(mat3s from, mat3s to, float share)
{
    return glms_quat_mat3(glms_quat_nlerp(glms_mat3_quat(from), glms_mat3_quat(to), share));
}
