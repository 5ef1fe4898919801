/* What a shader cannot tell from a line and the records beside it: that a chain closes into a loop,
 * and how far along its dashes it starts. Few lines need a note, so the shader searches for one. */
#include "plan/planner.h"

/* A chain that ends this near its start, as a share of its first segment, is a loop. */
#define LOOP_GAP 1e-3

typedef struct line_note {
    uint32_t line;
    uint32_t other_end; /* of its loop; otherwise the line itself */
    float phase_px;
} line_note;

static bool is_loop(const helve_line_record *first, const helve_line_record *last) {
    const helve_vec3 start = vec3_of_floats(first->from);
    return last - first >= 2 &&
           helve_length(helve_sub(vec3_of_floats(last->to), start)) <=
               LOOP_GAP * helve_length(helve_sub(vec3_of_floats(first->to), start));
}

static double length_on_screen(const hv_survey *survey, const helve_line_record *line) {
    helve_vec3 ends[2];
    return helve_layer_camera_project_segment(&survey->camera, vec3_of_floats(line->from),
                                              vec3_of_floats(line->to), hv_guard_px(survey), ends)
               ? helve_vec2_length(helve_v2(ends[1].x - ends[0].x, ends[1].y - ends[0].y))
               : 0;
}

static void note_chain(helve_planner *planner, helve_plan_buffer_name name,
                       const helve_line_record *lines, uint32_t first, uint32_t last,
                       const hv_survey *survey) {
    const bool loops = is_loop(&lines[first], &lines[last]);
    const double dash_px =
        survey ? planner->data.paints[lines[first].paint & HELVE_LINE_PAINT_MASK].dash_px : 0;
    double travelled_px = 0;
    for (uint32_t i = first; (loops || dash_px > 0) && i <= last;
         i += dash_px > 0 ? 1 : last - first) {
        const uint32_t other_end = !loops ? i : i == first ? last : i == last ? first : i;
        const line_note note = {i, other_end,
                                dash_px > 0 ? hv_to_float(fmod(travelled_px, 2 * dash_px)) : 0};
        hv_stream_copy(planner, name, &note, 1, sizeof note);
        travelled_px += survey && dash_px > 0 ? length_on_screen(survey, &lines[i]) : 0;
    }
}

uint32_t hv_note_lines(helve_planner *planner, helve_plan_buffer_name name,
                       const helve_line_record *lines, uint32_t count, const hv_survey *survey) {
    const uint32_t start = hv_stream_place(planner, name);
    for (uint32_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && (lines[last].paint & HELVE_LINE_JOINS_NEXT) &&
               (lines[last + 1].paint & HELVE_LINE_JOINS_PREVIOUS)) {
            last++;
        }
        if (last > first) {
            note_chain(planner, name, lines, first, last, survey);
        }
    }
    return (hv_stream_place(planner, name) - start) / (uint32_t)(sizeof(line_note) / 4);
}
