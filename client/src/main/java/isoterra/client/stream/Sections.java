package isoterra.client.stream;

import isoterra.client.mesh.Face;

/** The sections to draw from some point of view. */
public interface Sections {
    int count();

    ShownSection section(int index);

    /** A bit for each {@link Face} that can be turned toward the viewer in a section. */
    int facing(int index);
}
