// The pair that solutions on LeetCode use without an import.
package javafx.util;

import java.util.AbstractMap;

public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    // The inherited hash gives the cells of a grid too few different values.
    @Override
    public int hashCode() {
        return 1009 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
    }
}
