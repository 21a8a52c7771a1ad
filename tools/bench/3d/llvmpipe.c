/* Draws a scene of Globes.java with Mesa. It prints the CPU milliseconds of the best round, and the sum of the last
   frame's green. Like JSR-184 engines on OpenGL ES 1, it skins on the processor. */
#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 240, HEIGHT = 320, FRAMES = 100, GLOBES = 6, MAX_CELLS = 20, MAX_VERTICES = 21 * 21 };

static unsigned char pixels[WIDTH * HEIGHT * 4], texels[128 * 128 * 4];
static float positions[MAX_VERTICES][3], normals[MAX_VERTICES][3], texCoords[MAX_VERTICES][2];
static float skinned[2][MAX_VERTICES][3];
static unsigned short indices[MAX_CELLS * MAX_CELLS * 6];
static int vertexCount, indexCount;

static void buildGlobe(int cells) {
  vertexCount = (cells + 1) * (cells + 1);
  for (int i = 0; i < vertexCount; i++) {
    int row = i / (cells + 1), column = i % (cells + 1), below = i + cells + 1;
    double down = M_PI * row / cells, round = 2 * M_PI * column / cells, radius = 4096 * sin(down);
    short point[3] = {radius * sin(round), 4096 * cos(down), radius * cos(round)};
    for (int k = 0; k < 3; k++) positions[i][k] = normals[i][k] = point[k] / 4096.0f;
    texCoords[i][0] = (float)column / cells;
    texCoords[i][1] = (float)row / cells;
    int corners[6] = {i, below, i + 1, i + 1, below, below + 1};
    if (row < cells && column < cells) for (int k = 0; k < 6; k++) indices[indexCount++] = corners[k];
  }
}

/* The first third of the vertices follows a bone that turns about (1, 2, 0), and the second follows it by half. */
static void skin(float degrees) {
  float c = cosf(degrees * M_PI / 180), s = sinf(degrees * M_PI / 180), x = 1 / sqrtf(5), y = 2 * x;
  float m[3][3] = {{x * x * (1 - c) + c, x * y * (1 - c), y * s}, {x * y * (1 - c), y * y * (1 - c) + c, -x * s}, {-y * s, x * s, c}};
  for (int array = 0; array < 2; array++) {
    for (int i = 0; i < vertexCount; i++) {
      float *v = array ? normals[i] : positions[i], share = i < vertexCount / 3 ? 1 : i < vertexCount * 2 / 3 ? 0.5f : 0;
      for (int k = 0; k < 3; k++) skinned[array][i][k] = share * (m[k][0] * v[0] + m[k][1] * v[1] + m[k][2] * v[2]) + (1 - share) * v[k];
    }
  }
}

static void setUpTexture(int isFiltered) {
  for (int i = 0; i < (int)sizeof texels; i++) texels[i] = ((i / 4 % 128) ^ (i / 512)) * (1 + i % 4);
  glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, isFiltered);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, isFiltered ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, isFiltered ? GL_LINEAR : GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 128, 128, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
  glEnable(GL_TEXTURE_2D);
  glEnableClientState(GL_TEXTURE_COORD_ARRAY);
  glTexCoordPointer(2, GL_FLOAT, 0, texCoords);
}

static void setUpLights(void) {
  float black[] = {0, 0, 0, 1}, grey[] = {0.5f, 0.5f, 0.5f, 1}, lamp[] = {4, 4, 0, 1};
  glLightModelfv(GL_LIGHT_MODEL_AMBIENT, black);
  glLightfv(GL_LIGHT1, GL_POSITION, lamp);
  glLightfv(GL_LIGHT1, GL_DIFFUSE, grey);
  glLightfv(GL_LIGHT1, GL_SPECULAR, grey);
  glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, grey);
  glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 16);
  glEnable(GL_LIGHTING);
  glEnable(GL_LIGHT0);
  glEnable(GL_LIGHT1);
  glEnable(GL_NORMALIZE);
  glEnableClientState(GL_NORMAL_ARRAY);
}

static void drawFrame(int frame, int isSkinned, int isBlended) {
  glDepthMask(GL_TRUE);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glDepthMask(!isBlended);
  for (int i = 0; i < GLOBES; i++) {
    glLoadIdentity();
    glTranslatef(i % 2 * 1.4f - 0.7f, i / 2 * 1.2f - 1.2f, i * 0.1f - 4);
    if (isSkinned) skin(frame * 0.5f + 10 * i);
    else glRotatef(frame * 0.5f + 10 * i, 1, 2, 0);
    glDrawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_SHORT, indices);
  }
  glFinish();
}

/* The arguments are the scene and the number of rounds. */
int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int isPlain = !strcmp(argv[1], "lit"), isSkinned = !strcmp(argv[1], "skinned"), isBlended = !strcmp(argv[1], "blended");
  OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, 16, 0, 0, NULL);
  if (!OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, WIDTH, HEIGHT)) return 1;
  if (!strstr((const char *)glGetString(GL_RENDERER), "llvmpipe")) return 1;

  buildGlobe(isPlain || isSkinned ? MAX_CELLS : 10);
  double top = tan(M_PI / 6);
  glMatrixMode(GL_PROJECTION);
  glFrustum(-0.75 * top, 0.75 * top, -top, top, 1, 50);
  glMatrixMode(GL_MODELVIEW);
  glEnable(GL_CULL_FACE);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDisable(GL_DITHER);
  glEnableClientState(GL_VERTEX_ARRAY);
  glVertexPointer(3, GL_FLOAT, 0, isSkinned ? skinned[0] : positions);
  glNormalPointer(GL_FLOAT, 0, isSkinned ? skinned[1] : normals);
  if (!isPlain) setUpTexture(!strcmp(argv[1], "filtered"));
  if (isPlain || isSkinned) setUpLights();
  if (isBlended) glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

  double best = INFINITY;
  for (int round = 0; round < atoi(argv[2]); round++) {
    clock_t start = clock();
    for (int frame = 0; frame < FRAMES; frame++) drawFrame(frame, isSkinned, isBlended);
    best = fmin(best, 1000.0 * (clock() - start) / CLOCKS_PER_SEC);
  }
  long sum = 0;
  for (int i = 1; i < (int)sizeof pixels; i += 4) sum += pixels[i];
  printf("%f %ld\n", best, sum);
  return 0;
}
