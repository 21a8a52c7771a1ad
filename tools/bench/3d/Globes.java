import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.m3g.*;
import javax.microedition.midlet.MIDlet;

/** Draws a round of frames of one scene each minute, and shows the last. llvmpipe.c draws the same triangles. */
public class Globes extends MIDlet {
    private static final int FRAMES = 100;

    private final World world = new World();
    private final Node[] turned = new Node[6];
    private String scene;

    protected void startApp() {
        try {
            scene = getAppProperty("Scene");
            build();
            Image image = Image.createImage(240, 320);
            Graphics g = image.getGraphics();
            Graphics3D g3d = Graphics3D.getInstance();
            int[] pixels = new int[240 * 320];
            for (long next = System.currentTimeMillis();; Thread.sleep(next - System.currentTimeMillis())) {
                for (int frame = 0; frame < FRAMES; frame++) {
                    for (int i = 0; i < turned.length; i++) turned[i].setOrientation(frame * 0.5f + 10 * i, 1, 2, 0);
                    g3d.bindTarget(g);
                    g3d.render(world);
                    g3d.releaseTarget();
                }
                image.getRGB(pixels, 0, 240, 0, 0, 240, 320);
                int sum = 0;
                for (int i = 0; i < pixels.length; i++) sum += pixels[i] >> 8 & 255;
                System.out.println(sum);
                next += 60000;
            }
        } catch (InterruptedException e) {
            throw new RuntimeException(e.toString());
        }
    }

    private void build() {
        boolean isLit = scene.equals("lit") || scene.equals("skinned"), isBlended = scene.equals("blended");
        Camera camera = new Camera();
        camera.setPerspective(60, 0.75f, 1, 50);
        world.addChild(camera);
        world.setActiveCamera(camera);
        Light sun = new Light(), lamp = new Light();
        lamp.setMode(Light.OMNI);
        lamp.setIntensity(0.5f);
        lamp.setTranslation(4, 4, 0);
        world.addChild(sun);
        world.addChild(lamp);

        Appearance appearance = new Appearance();
        if (!scene.equals("lit")) appearance.setTexture(0, texture());
        if (scene.equals("filtered")) appearance.getTexture(0).setFiltering(Texture2D.FILTER_NEAREST, Texture2D.FILTER_LINEAR);
        if (isLit) {
            appearance.setMaterial(new Material());
            appearance.getMaterial().setColor(Material.SPECULAR, 0x808080);
            appearance.getMaterial().setShininess(16);
        }
        if (isBlended) {
            appearance.setCompositingMode(new CompositingMode());
            appearance.getCompositingMode().setBlending(CompositingMode.ALPHA);
            appearance.getCompositingMode().setDepthWriteEnable(false);
        }

        int cells = isLit ? 20 : 10, count = (cells + 1) * (cells + 1);
        VertexBuffer vertices = globe(cells);
        int[] indices = new int[2 * cells * (cells + 1)], lengths = new int[cells];
        for (int i = 0; i < indices.length; i++) indices[i] = i / 2 + i % 2 * (cells + 1);
        for (int i = 0; i < cells; i++) lengths[i] = 2 * (cells + 1);
        IndexBuffer strips = new TriangleStripArray(indices, lengths);
        for (int i = 0; i < turned.length; i++) {
            Mesh mesh = new Mesh(vertices, strips, appearance);
            turned[i] = mesh;
            if (scene.equals("skinned")) {
                Group skeleton = new Group();
                skeleton.addChild(turned[i] = new Group());
                SkinnedMesh skin = new SkinnedMesh(vertices, strips, appearance, skeleton);
                skin.addTransform(turned[i], 1, 0, count * 2 / 3);
                skin.addTransform(skeleton, 1, count / 3, count - count / 3);
                mesh = skin;
            }
            mesh.setTranslation(i % 2 * 1.4f - 0.7f, i / 2 * 1.2f - 1.2f, i * 0.1f - 4);
            world.addChild(mesh);
        }
    }

    /** A sphere with a radius of 1. */
    private static VertexBuffer globe(int cells) {
        int count = (cells + 1) * (cells + 1);
        VertexArray positions = new VertexArray(count, 3, 2), texCoords = new VertexArray(count, 2, 2);
        for (int i = 0; i < count; i++) {
            int row = i / (cells + 1), column = i % (cells + 1);
            double down = Math.PI * row / cells, round = 2 * Math.PI * column / cells, radius = 4096 * Math.sin(down);
            positions.set(i, 1, new short[] {
                (short) (radius * Math.sin(round)), (short) (4096 * Math.cos(down)), (short) (radius * Math.cos(round))
            });
            texCoords.set(i, 1, new short[] {(short) column, (short) row});
        }
        VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(positions, 1f / 4096, null);
        vertices.setNormals(positions);
        vertices.setTexCoords(0, texCoords, 1f / cells, null);
        return vertices;
    }

    private static Texture2D texture() {
        byte[] texels = new byte[128 * 128 * 4];
        for (int i = 0; i < texels.length; i++) texels[i] = (byte) ((i / 4 % 128 ^ i / 512) * (1 + i % 4));
        return new Texture2D(new Image2D(Image2D.RGBA, 128, 128, texels));
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
