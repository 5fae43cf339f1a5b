#include "scene/helm.h"

#include <cglm/struct.h>

void helm_turn(Helm *helm, Point by, float focal)
{
    mat3s swing =
        glms_mat3_mul(turn_about(GLMS_XUP, -by.y / focal), turn_about(GLMS_YUP, -by.x / focal));
    mat3s turn = glms_mat3_mul(swing, helm->turn);
    /* Made afresh, so that rounding cannot build up and skew it. */
    helm->turn = turn_looking(turn_forward(turn), turn_up(turn));
}

void helm_open_throttle(Helm *helm, float notches)
{
    helm->throttle = glm_clamp(helm->throttle + notches, -HELM_NOTCHES, HELM_NOTCHES);
}

double helm_speed(const Helm *helm)
{
    const double slowest = 0.004;
    double notch = fabs(round(helm->throttle));
    return notch ? copysign(slowest * pow(3, notch - 1), helm->throttle) : 0;
}

vec3s helm_motion(const Helm *helm, float seconds)
{
    return glms_vec3_scale(turn_forward(helm->turn), (float)(helm_speed(helm) * seconds));
}

void helm_advance(Helm *helm, float seconds)
{
    vec3s step = helm_motion(helm, seconds);
    double *along[] = {&helm->place.x, &helm->place.y, &helm->place.z};
    for (int axis = 0; axis < COUNT_OF(along); axis++) {
        double wanted = *along[axis] + step.raw[axis];
        *along[axis] = CLAMP(wanted, -SPACE_LIMIT, SPACE_LIMIT);
        if (step.raw[axis] && *along[axis] != wanted)
            helm->throttle = 0;
    }
}
