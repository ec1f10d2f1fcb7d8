package isoterra.harness.parity;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The shapes of a port. Pass a method reference, or a lambda whose parameters have boxed types, as in {@code (String
 * seed, Double x) -> new Noise(seed).at(x)}. It returns a number, string, boolean, array, list, map or record. The types
 * are serializable only so that the guided search can run an instrumented copy.
 */
public final class Ports {
    private Ports() {}

    /** A port of one argument. */
    @FunctionalInterface
    public interface Function1<A> extends Serializable {
        /** Calls the port. */
        @Nullable
        Object apply(A a) throws Exception;
    }

    /** A port of two arguments. */
    @FunctionalInterface
    public interface Function2<A, B> extends Serializable {
        /** Calls the port. */
        @Nullable
        Object apply(A a, B b) throws Exception;
    }

    /** A port of three arguments. */
    @FunctionalInterface
    public interface Function3<A, B, C> extends Serializable {
        /** Calls the port. */
        @Nullable
        Object apply(A a, B b, C c) throws Exception;
    }

    /** A port of four arguments. */
    @FunctionalInterface
    public interface Function4<A, B, C, D> extends Serializable {
        /** Calls the port. */
        @Nullable
        Object apply(A a, B b, C c, D d) throws Exception;
    }

    /** A port of five arguments. */
    @FunctionalInterface
    public interface Function5<A, B, C, D, E> extends Serializable {
        /** Calls the port. */
        @Nullable
        Object apply(A a, B b, C c, D d, E e) throws Exception;
    }

    /** A port of six arguments. */
    @FunctionalInterface
    public interface Function6<A, B, C, D, E, F> extends Serializable {
        /** Calls the port. */
        @Nullable
        Object apply(A a, B b, C c, D d, E e, F f) throws Exception;
    }
}
