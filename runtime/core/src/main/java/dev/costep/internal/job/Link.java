package dev.costep.internal.job;

import org.jspecify.annotations.Nullable;

/**
 * A member of an intrusive circular list, which its owner holds by the first member. Adding and
 * removing take constant time and allocate nothing. The owner's lock guards both fields.
 */
@SuppressWarnings("NullAway") // The fields are null only outside a list.
public abstract class Link<T extends Link<T>> {
  T previous;
  T next;

  Link() {}

  /** Adds {@code member} at the end, and returns the list's first member. */
  static <T extends Link<T>> T append(@Nullable T first, T member) {
    if (first == null) {
      member.previous = member;
      member.next = member;
      return member;
    }
    T last = first.previous;
    member.previous = last;
    member.next = first;
    last.next = member;
    first.previous = member;
    return first;
  }

  /** Takes {@code member} out, and returns the list's first member. */
  static <T extends Link<T>> @Nullable T remove(@Nullable T first, T member) {
    T before = member.previous;
    T after = member.next;
    member.previous = null;
    member.next = null;
    if (after == member) {
      return null;
    }
    before.next = after;
    after.previous = before;
    return first == member ? after : first;
  }

  /** The member after {@code member}; null at the end. */
  static <T extends Link<T>> @Nullable T after(@Nullable T first, T member) {
    return member.next == first ? null : member.next;
  }

  final boolean isLinked() {
    return next != null;
  }
}
