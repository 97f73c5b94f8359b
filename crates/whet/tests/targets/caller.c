/* Calls `library.cs` through the header that whet writes. It prints each check that fails, and then a summary. */
#include <stdio.h>

#include "library.h"

#ifdef _WIN32
#include <windows.h>
typedef HANDLE Thread;
typedef DWORD Outcome;
#define START(thread, run, argument) (thread = CreateThread(NULL, 0, run, argument, 0, NULL))
#define JOIN(thread) WaitForSingleObject(thread, INFINITE)
#else
#include <pthread.h>
typedef pthread_t Thread;
typedef void *Outcome;
#define START(thread, run, argument) pthread_create(&thread, NULL, run, argument)
#define JOIN(thread) pthread_join(thread, NULL)
#endif

#define CHECK(condition) ((condition) ? 0 : printf("line %d: %s\n", __LINE__, #condition))

static Colour invert(Colour c) { return (Colour){c.Blue, c.Green, c.Red}; }
static Weight halve(Weight w) { return (Weight){w.Grams / 2}; }
static Point rotate(Point p) { return (Point){p.Y, p.Z, p.X}; }
static Box flip(Box b) { return (Box){b.Bottom, b.Right, b.Top, b.Left}; }
static Reading negate(Reading r) { return (Reading){-r.Sensor, -r.Value}; }
static Span reverse(Span s) { return (Span){s.End, s.Start, -s.Step}; }
static Packed bump(Packed p) { return (Packed){p.Tag + 1, p.Number + 1}; }

static float crowd(Shade a, Box b, Point c, Reading d, Reading e, Span f, Point g, float h, Reading i, Reading j,
                   int16_t k, Span l) {
    CHECK(a == Shade_Dark && b.Left == 1 && b.Bottom == 4 && c.X == 5 && c.Z == 7);
    CHECK(d.Sensor == 8 && d.Value == 9 && e.Sensor == 10 && e.Value == 11 && f.Start == 12 && f.Step == 14);
    CHECK(g.X == 15 && g.Z == 17 && h == 18 && i.Sensor == 19 && i.Value == 20 && j.Sensor == 21 && j.Value == 22);
    CHECK(k == -23 && l.Start == 24 && l.Step == 26);
    return 0.5f;
}

static Outcome work(void *argument) {
    int value = (int)(intptr_t)argument;
    for (int calls = 1; calls <= 25; calls++) CHECK(churn(value) == value * calls);
    return 0;
}

int main(void) {
    CHECK(add(2, 3) == 5);
    Colour colour = relay_colour(invert, (Colour){1, 2, 3});
    CHECK(colour.Red == 3 && colour.Green == 2 && colour.Blue == 1);
    CHECK(relay_weight(halve, (Weight){3}).Grams == 1.5);
    Point point = relay_point(rotate, (Point){1, 2, 3});
    CHECK(point.X == 2 && point.Y == 3 && point.Z == 1);
    Box box = relay_box(flip, (Box){1, 2, 3, 4});
    CHECK(box.Left == 4 && box.Top == 3 && box.Right == 2 && box.Bottom == 1);
    Reading reading = relay_reading(negate, (Reading){1, 2});
    CHECK(reading.Sensor == -1 && reading.Value == -2);
    Span span = relay_span(reverse, (Span){1, 2, 3});
    CHECK(span.Start == 2 && span.End == 1 && span.Step == -3);
    Packed packed = relay_packed(bump, (Packed){1, 70000});
    CHECK(packed.Tag == 2 && packed.Number == 70001);
    CHECK(relay_crowd(crowd, Shade_Dark, (Box){1, 2, 3, 4}, (Point){5, 6, 7}, (Reading){8, 9}, (Reading){10, 11},
                      (Span){12, 13, 14}, (Point){15, 16, 17}, 18, (Reading){19, 20}, (Reading){21, 22}, -23,
                      (Span){24, 25, 26}) == 0.5);
    Node last = {.Name = {1, 2, 3}, .default_ = true}, first = {.Next = &last, .Value.High = 40};
    CHECK(total(&first) == 43);

    for (int round = 0; round < 2; round++) {
        Thread threads[3];
        for (intptr_t i = 0; i < 3; i++) START(threads[i], work, (void *)(i + 1));
        for (int i = 0; i < 3; i++) JOIN(threads[i]);
    }
    uint8_t text[64];
    CHECK(describe(text, 3) == -1);
    int length = describe(text, sizeof text);
    printf("%.*s\n", length, text);
    return 0;
}
